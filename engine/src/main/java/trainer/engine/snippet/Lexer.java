package trainer.engine.snippet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import trainer.engine.snippet.Token.Kind;

/**
 * Splits any text into JavaScript tokens in one pass. Half-typed code is fine: an open string ends with its line, and an
 * open comment or template with the text. Only white space lies between tokens.
 */
public final class Lexer {
    private static final Set<String> VALUES = Set.of("this", "super", "null", "undefined", "true", "false");
    private static final Set<String> KEYWORDS = words("""
            async await break case catch class const continue debugger default delete do else export extends finally
            for function if import in instanceof let new of return static switch throw try typeof var void while with
            yield""");
    private static final Set<String> HAVE_CONDITION = Set.of("if", "for", "while", "with");
    private static final Pattern NUMBER =
            Pattern.compile("0[xXoObB][\\da-fA-F_]*n?|(\\d[\\d_]*\\.?|\\.\\d)[\\d_]*([eE][+-]?\\d[\\d_]*)?n?");
    private static final Pattern OPERATOR = Pattern.compile(
            "\\.\\.\\.|\\?\\.(?!\\d)|=>|\\+\\+|--|[=!]==?|(>>>|>>|<<|\\*\\*|&&|\\|\\||\\?\\?|[-+*/%&|^<>])=?");

    private enum Open {
        BRACE,
        PLACEHOLDER
    }

    private final String code;
    private final List<Token> tokens = new ArrayList<>();
    private final Deque<Open> braces = new ArrayDeque<>();
    /** For each open parenthesis, whether it holds a statement's condition. */
    private final Deque<Boolean> parentheses = new ArrayDeque<>();

    private int at;
    private String previous = "";
    /** Whether a slash here divides, rather than opening a regular expression. */
    private boolean afterValue;

    private Lexer(String code) {
        this.code = code;
    }

    public static List<Token> tokens(String code) {
        var lexer = new Lexer(code);
        while (lexer.at < code.length()) lexer.next();
        return List.copyOf(lexer.tokens);
    }

    private void next() {
        int start = at;
        int first = code.codePointAt(at);
        if (Character.isWhitespace(first) || Character.isSpaceChar(first) || first == '\uFEFF') {
            at++;
            return;
        }
        Kind kind = scan(first);
        var token = new Token(kind, start, code.substring(start, at));
        tokens.add(token);
        if (kind == Kind.COMMENT) return;
        afterValue = endsValue(token);
        previous = token.text();
    }

    private Kind scan(int first) {
        if (code.startsWith("//", at) || (at == 0 && code.startsWith("#!"))) return lineComment();
        if (code.startsWith("/*", at)) return blockComment();
        if (first == '"' || first == '\'') return string(first);
        if (first == '`' || (first == '}' && braces.poll() == Open.PLACEHOLDER)) return template();
        if (first == '/' && !afterValue) return regex();
        if (first == '#' || first == '$' || first == '_' || Character.isUnicodeIdentifierStart(first)) return word();
        if (take(NUMBER)) return Kind.NUMBER;
        if (first == '{') braces.push(Open.BRACE);
        if (first == '(') parentheses.push(HAVE_CONDITION.contains(previous));
        if (!take(OPERATOR)) at += Character.charCount(first);
        return Kind.PUNCTUATION;
    }

    private boolean endsValue(Token token) {
        return switch (token.kind()) {
            case KEYWORD -> VALUES.contains(token.text());
            case TEMPLATE -> !token.text().endsWith("${");
            case PUNCTUATION ->
                switch (token.text()) {
                    case ")" -> !Boolean.TRUE.equals(parentheses.poll());
                    case "]", "++", "--" -> true;
                    default -> false;
                };
            default -> true;
        };
    }

    private Kind lineComment() {
        while (inLine()) at++;
        return Kind.COMMENT;
    }

    private Kind blockComment() {
        int close = code.indexOf("*/", at + 2);
        at = close < 0 ? code.length() : close + 2;
        return Kind.COMMENT;
    }

    private Kind string(int quote) {
        at++;
        while (inLine()) {
            if (character() == quote) break;
        }
        return Kind.STRING;
    }

    private Kind template() {
        at++;
        while (at < code.length()) {
            char next = character();
            if (next == '`') break;
            if (next == '$' && code.startsWith("{", at)) {
                at++;
                braces.push(Open.PLACEHOLDER);
                break;
            }
        }
        return Kind.TEMPLATE;
    }

    private Kind regex() {
        at++;
        boolean inClass = false;
        while (inLine()) {
            char next = character();
            if (next == '[' || next == ']') inClass = next == '[';
            if (next == '/' && !inClass) break;
        }
        restOfWord();
        return Kind.REGEX;
    }

    private Kind word() {
        int start = at;
        at += Character.charCount(code.codePointAt(at));
        restOfWord();
        String word = code.substring(start, at);
        boolean property = previous.equals(".") || previous.equals("?.");
        return !property && (KEYWORDS.contains(word) || VALUES.contains(word)) ? Kind.KEYWORD : Kind.NAME;
    }

    private void restOfWord() {
        while (at < code.length()) {
            int next = code.codePointAt(at);
            boolean part = Character.isUnicodeIdentifierPart(next) && !Character.isIdentifierIgnorable(next);
            if (!part && next != '$') return;
            at += Character.charCount(next);
        }
    }

    /** Takes one character of a literal. An escape is taken whole, and answers with its backslash. */
    private char character() {
        char next = code.charAt(at++);
        if (next == '\\' && at < code.length()) at += Character.charCount(code.codePointAt(at));
        return next;
    }

    private boolean inLine() {
        return at < code.length() && code.charAt(at) != '\n' && code.charAt(at) != '\r';
    }

    private boolean take(Pattern pattern) {
        var matcher = pattern.matcher(code).region(at, code.length());
        if (!matcher.lookingAt()) return false;
        at = matcher.end();
        return true;
    }

    private static Set<String> words(String list) {
        return Set.of(list.split("\\s+"));
    }
}
