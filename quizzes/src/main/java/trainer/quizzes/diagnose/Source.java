package trainer.quizzes.diagnose;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import trainer.engine.snippet.Lexer;
import trainer.engine.snippet.Token;
import trainer.engine.trace.Frame;
import trainer.engine.trace.Job;
import trainer.engine.trace.Place;
import trainer.engine.trace.Trace;

/** What can be read off a snippet's text about code that never ran. */
final class Source {
    private static final Pattern WORD = Pattern.compile("-?\\d+(?:\\.\\d+)?(?!\\w)|[\\p{L}\\p{N}_$]+");
    private static final Pattern PRINTS = Pattern.compile("console|log|push");

    private final Trace trace;
    private final List<Token> tokens;
    private final Map<Integer, List<Integer>> byLine = new HashMap<>();

    Source(Trace trace) {
        this.trace = trace;
        String code = trace.snippet().code();
        tokens = Lexer.tokens(code).stream()
                .filter(token -> token.kind() != Token.Kind.COMMENT)
                .toList();
        int line = 1;
        int at = 0;
        for (int i = 0; i < tokens.size(); i++) {
            for (; at < tokens.get(i).start(); at++) if (code.charAt(at) == '\n') line++;
            byLine.computeIfAbsent(line, key -> new ArrayList<>()).add(i);
        }
    }

    static List<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).toList();
    }

    /** Whether some string or number in the code supplies a word that is in question. */
    static boolean spells(List<Token> code, Collection<String> words) {
        return code.stream()
                .filter(Source::isLiteral)
                .flatMap(token -> words(token.text()).stream())
                .anyMatch(words::contains);
    }

    static boolean prints(List<Token> code) {
        return code.stream().anyMatch(token -> PRINTS.matcher(token.text()).matches());
    }

    List<Token> line(int line) {
        return byLine.getOrDefault(line, List.of()).stream().map(tokens::get).toList();
    }

    boolean mentions(int line, String name) {
        return line(line).stream().anyMatch(token -> token.text().equals(name));
    }

    /** The code that a job was to run: the arguments of its call with the functions they name, or all after an await. */
    List<Token> callbackOf(Job job) {
        var code = new ArrayList<Token>();
        if (job.kind() == Job.Kind.AWAIT) {
            Place asked = trace.history(job).asked();
            List<Frame> stack = asked == null
                    ? List.of()
                    : trace.steps().get(trace.indexOf(asked.moment())).stack().head();
            int last =
                    stack.isEmpty() ? job.line() : stack.get(stack.size() - 1).lastLine();
            IntStream.rangeClosed(job.line(), last).forEach(line -> code.addAll(line(line)));
            return code;
        }
        String api = job.api().substring(job.api().lastIndexOf('.') + 1);
        for (int index : byLine.getOrDefault(job.line(), List.of())) {
            if (tokens.get(index).text().equals(api)) code.addAll(through(index + 1, ")"));
        }
        if (code.size() > 1 && code.get(1).kind() == Token.Kind.NAME)
            code.addAll(definitionOf(code.get(1).text()));
        return code;
    }

    private List<Token> definitionOf(String name) {
        for (int i = 1; i < tokens.size(); i++) {
            if (!tokens.get(i).text().equals(name)) continue;
            String before = tokens.get(i - 1).text();
            if (before.equals("function")) return through(i, "}");
            if (before.equals("const") || before.equals("let")) return through(i, ";");
        }
        return List.of();
    }

    /** Up to the first {@code end} that is outside all brackets. */
    private List<Token> through(int from, String end) {
        int depth = 0;
        for (int i = from; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (token.kind() != Token.Kind.PUNCTUATION) continue;
            if ("([{".contains(token.text())) depth++;
            if (")]}".contains(token.text())) depth--;
            if (depth <= 0 && token.text().equals(end)) return tokens.subList(from, i + 1);
        }
        return List.of();
    }

    private static boolean isLiteral(Token token) {
        return token.kind() == Token.Kind.STRING
                || token.kind() == Token.Kind.TEMPLATE
                || token.kind() == Token.Kind.NUMBER;
    }
}
