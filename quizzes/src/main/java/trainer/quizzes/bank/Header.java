package trainer.quizzes.bank;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The {@code // @name value} lines among a file's opening comments, split from what the learner sees.
 *
 * @param faults lines that look like fields and cannot be, each with its message as the value
 */
public record Header(List<Field> fields, List<Field> faults, String body) {
    private static final Pattern FIELD = Pattern.compile("//\\s*@([\\w-]+):?\\s*(.*)");
    private static final Set<String> NAMES = Set.of("rule", "level", "runtime", "ask", "offer");

    /** These belong to the snippet, or to an editor, and stay visible. */
    private static final Pattern OTHERS = Pattern.compile("click|file|ts-.*|flow|author|license");

    public record Field(String name, String value, int line) {}

    static Header of(List<String> lines) {
        var fields = new ArrayList<Field>();
        var faults = new ArrayList<Field>();
        var body = new StringBuilder();
        boolean opening = true;
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1).strip();
            opening &= line.isEmpty() || line.startsWith("//") || line.startsWith("#!");
            Matcher match = FIELD.matcher(line);
            if (match.matches() && !OTHERS.matcher(match.group(1)).matches()) {
                var field = new Field(match.group(1).toLowerCase(Locale.ROOT), match.group(2), number);
                if (NAMES.contains(field.name())) {
                    if (!field.name().equals("offer") && fields.stream().anyMatch(had -> had.name.equals(field.name))) {
                        faults.add(new Field(field.name(), "@" + field.name() + " is given twice.", number));
                    }
                    fields.add(field);
                    continue;
                }
                if (opening) {
                    String message =
                            "There is no @" + field.name() + ". A header has @rule, @level, @runtime, @ask and @offer.";
                    faults.add(new Field(field.name(), message, number));
                }
            }
            if (!line.isEmpty() || !body.isEmpty())
                body.append(lines.get(number - 1)).append('\n');
        }
        return new Header(List.copyOf(fields), List.copyOf(faults), body.toString());
    }

    public List<Field> all(String name) {
        return fields.stream().filter(field -> field.name().equals(name)).toList();
    }

    public Optional<Field> first(String name) {
        return all(name).stream().findFirst();
    }
}
