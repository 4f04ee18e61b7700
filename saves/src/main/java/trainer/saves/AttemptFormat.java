package trainer.saves;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One line of the log. The names here are the saves format: docs/saves.md lists them. */
final class AttemptFormat {
    static final int VERSION = 1;

    private AttemptFormat() {}

    sealed interface Line {}

    record Whole(Attempt attempt) implements Line {}

    record Damaged() implements Line {}

    record Newer() implements Line {}

    static byte[] write(Attempt attempt) throws IOException {
        Attempt.Asked asked = attempt.asked();
        var fields = new LinkedHashMap<String, @Nullable Object>();
        fields.put("v", VERSION);
        fields.put("time", attempt.time().toEpochMilli());
        fields.put("sitting", attempt.sitting());
        fields.put("mode", attempt.mode());
        fields.put("question", asked.name());
        fields.put("rule", asked.rule());
        fields.put("level", asked.level());
        fields.put("ask", asked.ask());
        fields.put("about", asked.about());
        fields.put("runtime", asked.runtime());
        fields.put("module", asked.module());
        fields.put("code", asked.code());
        fields.put("guess", attempt.guess());
        fields.put("correct", attempt.correct());
        fields.put("mistake", attempt.mistake());
        fields.put("hints", attempt.hints());
        fields.put("points", attempt.points());
        return JSON.std.asBytes(fields);
    }

    static Line read(String line) {
        try {
            // An editor may have put a byte-order mark before the first line.
            var fields = new Fields(JSON.std.mapFrom(line.startsWith("\uFEFF") ? line.substring(1) : line));
            return fields.number("v") > VERSION ? new Newer() : new Whole(attempt(fields));
        } catch (IOException damaged) {
            return new Damaged();
        }
    }

    private static Attempt attempt(Fields fields) throws IOException {
        var asked = new Attempt.Asked(
                fields.text("question"),
                fields.has("rule") ? fields.text("rule") : null,
                fields.number("level"),
                fields.text("ask"),
                fields.texts("about"),
                fields.text("runtime"),
                fields.get("module", Boolean.class),
                fields.text("code"));
        return new Attempt(
                Instant.ofEpochMilli(fields.get("time", Number.class).longValue()),
                fields.text("sitting"),
                fields.text("mode"),
                asked,
                fields.has("guess") ? fields.texts("guess") : null,
                fields.get("correct", Boolean.class),
                fields.has("mistake") ? fields.text("mistake") : null,
                fields.number("hints"),
                fields.number("points"));
    }

    private record Fields(@Nullable Map<String, Object> all) {
        boolean has(String name) {
            return all != null && all.get(name) != null;
        }

        <T> T get(String name, Class<T> type) throws IOException {
            Object value = all == null ? null : all.get(name);
            if (value == null || !type.isInstance(value)) throw new IOException("no " + name);
            return type.cast(value);
        }

        int number(String name) throws IOException {
            return get(name, Integer.class);
        }

        /** Interned, since a long history repeats the same few snippets, rules and labels. */
        String text(String name) throws IOException {
            return get(name, String.class).intern();
        }

        List<String> texts(String name) throws IOException {
            List<?> items = get(name, List.class);
            var texts = new String[items.size()];
            for (int i = 0; i < texts.length; i++)
                texts[i] = String.valueOf(items.get(i)).intern();
            return List.of(texts);
        }
    }
}
