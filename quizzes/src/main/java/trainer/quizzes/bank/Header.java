package trainer.quizzes.bank;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import trainer.engine.snippet.Lexer;
import trainer.engine.snippet.Token;

/**
 * The {@code // @name value} lines of a question's file, split from what the learner sees.
 *
 * @param faults lines that look like fields and cannot be, each with its message as the value
 */
public record Header(List<Field> fields, List<Field> faults, String body) {
    private static final Pattern FIELD = Pattern.compile("\\s*//\\s*@([\\w-]+):?\\s*(.*)");
    private static final Set<String> NAMES = Set.of("rule", "level", "runtime", "ask", "offer");

    /** These belong to the snippet, or to an editor, and stay visible. */
    private static final Pattern OTHERS = Pattern.compile("click|file|ts-.*|flow|author|license|param|returns?|type");

    public record Field(String name, String value, int line) {}

    static Header of(String code) {
        var fields = new ArrayList<Field>();
        var faults = new ArrayList<Field>();
        var body = new StringBuilder();
        Set<Integer> commentStarts = Lexer.tokens(code).stream()
                .filter(token -> token.kind() == Token.Kind.COMMENT)
                .map(Token::start)
                .collect(Collectors.toSet());
        int number = 0;
        int offset = 0;
        for (String line : code.lines().toList()) {
            number++;
            Matcher match = FIELD.matcher(line);
            boolean isField = match.matches() && commentStarts.contains(offset + line.indexOf('/'));
            offset += line.length() + 1;
            String name = isField ? match.group(1).toLowerCase(Locale.ROOT) : "";
            if (NAMES.contains(name)) {
                if (!name.equals("offer") && fields.stream().anyMatch(field -> field.name.equals(name))) {
                    faults.add(new Field(name, "@" + name + " is given twice.", number));
                }
                fields.add(new Field(name, match.group(2).strip(), number));
                continue;
            }
            if (isField && body.isEmpty() && !OTHERS.matcher(name).matches()) {
                faults.add(new Field(
                        name,
                        "There is no @" + name + ". A header has @rule, @level, @runtime, @ask and @offer.",
                        number));
            }
            if (!line.isBlank() || !body.isEmpty()) body.append(line).append('\n');
        }
        return new Header(
                List.copyOf(fields), List.copyOf(faults), body.toString().stripTrailing() + "\n");
    }

    public List<Field> all(String name) {
        return fields.stream().filter(field -> field.name().equals(name)).toList();
    }

    public Optional<Field> first(String name) {
        return all(name).stream().findFirst();
    }
}
