package trainer.engine.js.messages;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.Set;

/** Finds the first fault in a JSON text, and says it as V8's {@code JSON.parse} does. */
final class JsonFault {
    /** How many characters are quoted on each side of an unexpected one. */
    private static final int CONTEXT = 10;

    private static final Set<String> MISTAKEN_VALUES = Set.of("undefined", "NaN", "Infinity", "[object Object]");

    private static final class Found extends Exception {
        private static final long serialVersionUID = 1;

        Found(String message) {
            super(message);
        }
    }

    private final String text;
    /** The closing bracket of each array and object that is open. */
    private final Deque<String> open = new ArrayDeque<>();

    private int at;

    private JsonFault(String text) {
        this.text = text;
    }

    static Optional<String> in(String text) {
        if (MISTAKEN_VALUES.contains(text)) return Optional.of('"' + text + "\" is not valid JSON");
        try {
            new JsonFault(text).document();
            return Optional.empty();
        } catch (Found fault) {
            return Optional.ofNullable(fault.getMessage());
        }
    }

    private void document() throws Found {
        boolean valueIsDue = true;
        while (valueIsDue || !open.isEmpty()) valueIsDue = valueIsDue ? value() : afterValue();
        skipSpace();
        if (at < text.length()) throw new Found("Unexpected non-whitespace character after JSON" + position());
    }

    /** Reads a value or its opening, and says whether one is due next. */
    private boolean value() throws Found {
        skipSpace();
        if (take("{")) return opens("}");
        if (take("[")) return opens("]");
        if (take("\"")) string();
        else if (sees("-0123456789")) number();
        else word(sees("t") ? "true" : sees("f") ? "false" : "null");
        return false;
    }

    private boolean opens(String closing) throws Found {
        skipSpace();
        if (take(closing)) return false;
        open.push(closing);
        if (closing.equals("}")) key("Expected property name or '}'");
        return true;
    }

    private boolean afterValue() throws Found {
        skipSpace();
        boolean inObject = open.getFirst().equals("}");
        if (take(",")) {
            if (inObject) key("Expected double-quoted property name");
            return true;
        }
        require(
                take(open.pop()),
                inObject ? "Expected ',' or '}' after property value" : "Expected ',' or ']' after array element");
        return false;
    }

    private void key(String missing) throws Found {
        skipSpace();
        require(take("\""), missing);
        string();
        skipSpace();
        require(take(":"), "Expected ':' after property name");
    }

    private void string() throws Found {
        while (!take("\"")) {
            require(at < text.length(), "Unterminated string");
            require(text.charAt(at) >= ' ', "Bad control character in string literal");
            if (text.charAt(at++) == '\\') escape();
        }
    }

    private void escape() throws Found {
        if (at == text.length()) throw unexpected();
        if (take("u")) {
            for (int digit = 0; digit < 4; digit++) require(take("0123456789abcdefABCDEF"), "Bad Unicode escape");
        } else {
            require(take("\"\\/bfnrt"), "Bad escaped character");
        }
    }

    private void number() throws Found {
        take("-");
        if (take("0")) require(!sees("0123456789"), "Unexpected number");
        else digits("No number after minus sign");
        if (take(".")) digits("Unterminated fractional number");
        if (take("eE")) {
            take("+-");
            digits("Exponent part is missing a number");
        }
    }

    private void digits(String missing) throws Found {
        require(sees("0123456789"), missing);
        while (sees("0123456789")) at++;
    }

    private void word(String word) throws Found {
        for (int letter = 0; letter < word.length(); letter++) {
            if (!take(word.substring(letter, letter + 1))) throw unexpected();
        }
    }

    private Found unexpected() {
        if (at == text.length()) return new Found("Unexpected end of JSON input");
        if (sees("-0123456789")) return new Found("Unexpected number in JSON" + position());
        if (sees("\"")) return new Found("Unexpected string in JSON" + position());
        boolean isShort = text.length() <= 2 * CONTEXT;
        boolean cutBefore = !isShort && at >= CONTEXT;
        boolean cutAfter = !isShort && at + CONTEXT < text.length();
        String quoted = text.substring(cutBefore ? at - CONTEXT : 0, cutAfter ? at + CONTEXT : text.length());
        return new Found("Unexpected token '%s', %s\"%s\"%s is not valid JSON"
                .formatted(text.charAt(at), cutBefore ? "..." : "", quoted, cutAfter ? "..." : ""));
    }

    private void require(boolean holds, String fault) throws Found {
        if (!holds) throw new Found(fault + " in JSON" + position());
    }

    private String position() {
        String[] lines = text.substring(0, at).split("\r\n|[\r\n]", -1);
        return " at position %s (line %s column %s)".formatted(at, lines.length, lines[lines.length - 1].length() + 1);
    }

    private void skipSpace() {
        while (sees(" \t\r\n")) at++;
    }

    private boolean sees(String anyOf) {
        return at < text.length() && anyOf.indexOf(text.charAt(at)) >= 0;
    }

    private boolean take(String anyOf) {
        boolean seen = sees(anyOf);
        if (seen) at++;
        return seen;
    }
}
