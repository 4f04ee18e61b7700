package trainer.quizzes.round;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import trainer.engine.snippet.Token;

/** The text that a piece of JavaScript source stands for. */
public final class Literal {
    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(u\\p{XDigit}{4}|x\\p{XDigit}{2}|.)");

    private Literal() {}

    /** A string or a run of a template without its delimiters and escapes; any other token as it is. */
    public static String text(Token token) {
        String text = token.text();
        if (token.kind() != Token.Kind.STRING && token.kind() != Token.Kind.TEMPLATE) return text;
        int end = Math.max(1, text.length() - (opensSlot(token) ? 2 : 1));
        return ESCAPE.matcher(text.substring(1, end))
                .replaceAll(found -> Matcher.quoteReplacement(unescape(found.group(1))));
    }

    /** Whether it is a string, or a template with nothing to fill in. */
    static boolean isString(Token token) {
        return token.kind() == Token.Kind.STRING
                || (token.kind() == Token.Kind.TEMPLATE && !opensSlot(token) && !closesSlot(token));
    }

    static boolean opensSlot(Token token) {
        return token.kind() == Token.Kind.TEMPLATE && token.text().endsWith("${");
    }

    static boolean closesSlot(Token token) {
        return token.kind() == Token.Kind.TEMPLATE && token.text().startsWith("}");
    }

    private static String unescape(String escape) {
        if (escape.length() > 2) return String.valueOf((char) Integer.parseInt(escape.substring(1), 16));
        return "bfnrt".contains(escape) ? ("\\" + escape).translateEscapes() : escape;
    }
}
