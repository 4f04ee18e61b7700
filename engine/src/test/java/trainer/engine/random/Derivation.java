package trainer.engine.random;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/** One form with its holes filled. It shrinks only to what its grammar allows, so every step is valid JavaScript. */
record Derivation(Grammar grammar, String symbol, String form, List<Derivation> parts) implements Shrinkable<String> {
    private static final Pattern LABEL = Pattern.compile("#");
    private static final Pattern CONSTANT = Pattern.compile("const (\\w+) = .*;");
    private static final Pattern LINE_BREAK = Pattern.compile("(?<=[;{]) +| +(?=})");

    @Override
    public String value() {
        var labels = new AtomicInteger();
        String flat = LABEL.matcher(text()).replaceAll(label -> "'n" + labels.incrementAndGet() + "'");
        var code = new StringBuilder();
        int depth = 0;
        for (String line :
                withoutUnusedConstants(LINE_BREAK.splitAsStream(flat.strip()).toList())) {
            if (line.startsWith("}")) depth--;
            code.append("  ".repeat(depth)).append(line).append('\n');
            if (line.endsWith("{")) depth++;
        }
        return code.toString();
    }

    @Override
    public Stream<Shrinkable<String>> shrink() {
        return smaller().map(derivation -> derivation);
    }

    @Override
    public ShrinkingDistance distance() {
        return ShrinkingDistance.of(text().length());
    }

    private static List<String> withoutUnusedConstants(List<String> lines) {
        var kept = new ArrayDeque<String>();
        for (int index = lines.size() - 1; index >= 0; index--) {
            Matcher constant = CONSTANT.matcher(lines.get(index));
            if (!constant.matches() || kept.stream().anyMatch(line -> line.contains(constant.group(1))))
                kept.addFirst(lines.get(index));
        }
        return List.copyOf(kept);
    }

    private String text() {
        Iterator<Derivation> next = parts.iterator();
        return Grammar.HOLE
                .matcher(form)
                .replaceAll(hole -> Matcher.quoteReplacement(next.next().text()));
    }

    /** Its simplest form, or something of its own sort from inside it, or itself with one part smaller. */
    private Stream<Derivation> smaller() {
        int length = text().length();
        Stream<Derivation> standIns = Stream.concat(
                        Stream.of(grammar.simplest(symbol)), inside().filter(part -> part.symbol.equals(symbol)))
                .filter(standIn -> standIn.text().length() < length);
        return Stream.concat(
                standIns,
                IntStream.range(0, parts.size())
                        .boxed()
                        .flatMap(index -> parts.get(index).smaller().map(part -> withPart(index, part))));
    }

    private Stream<Derivation> inside() {
        return parts.stream().flatMap(part -> Stream.concat(Stream.of(part), part.inside()));
    }

    private Derivation withPart(int index, Derivation part) {
        var changed = new ArrayList<>(parts);
        changed.set(index, part);
        return new Derivation(grammar, symbol, form, changed);
    }
}
