package trainer.engine.snippet;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import trainer.engine.snippet.Token.Kind;

/** A snippet's tokens without its comments, by index, with brackets paired. Any index may be asked about. */
final class Code {
    private static final Token NOTHING = new Token(Kind.PUNCTUATION, 0, "");

    private final List<Token> tokens;
    private final int[] enclosing;
    private final int[] closing;

    Code(String source) {
        tokens = Lexer.tokens(source).stream()
                .filter(token -> token.kind() != Kind.COMMENT)
                .toList();
        enclosing = new int[size()];
        closing = new int[size()];
        Arrays.fill(closing, size());
        var open = new ArrayDeque<Integer>();
        for (int index = 0; index < size(); index++) {
            enclosing[index] = open.isEmpty() ? -1 : open.getFirst();
            if (is(index, "(", "[", "{")) open.push(index);
            else if (is(index, ")", "]", "}") && !open.isEmpty()) closing[open.pop()] = index;
        }
    }

    int size() {
        return tokens.size();
    }

    Token token(int index) {
        return holds(index) ? tokens.get(index) : NOTHING;
    }

    /** The token at an offset or else the next one, or {@link #size}. */
    int indexAt(int offset) {
        int index = 0;
        while (index < size() && token(index).end() <= offset) index++;
        return index;
    }

    String text(int index) {
        return token(index).text();
    }

    boolean is(int index, String... anyOf) {
        return Arrays.asList(anyOf).contains(text(index));
    }

    boolean is(int index, Kind kind) {
        return holds(index) && token(index).kind() == kind;
    }

    /** Whether these tokens follow one another from the index. */
    boolean reads(int index, String... texts) {
        for (int offset = 0; offset < texts.length; offset++) {
            if (!text(index + offset).equals(texts[offset])) return false;
        }
        return true;
    }

    /** A name that does not follow a dot. */
    boolean isBareName(int index) {
        return is(index, Kind.NAME) && !is(index - 1, ".", "?.");
    }

    /** Whether a token cannot carry on the expression before it. */
    boolean endsExpression(int index) {
        boolean word = is(index, Kind.NAME) || is(index, Kind.KEYWORD);
        return is(index, ";", ",", "}", "") || (word && !is(index, "in", "instanceof"));
    }

    /** The innermost bracket that is open at a token, or -1. For a closing bracket, its partner. */
    int enclosing(int index) {
        return holds(index) ? enclosing[index] : -1;
    }

    /** The partner of an opening bracket, or {@link #size}. */
    int closing(int index) {
        return holds(index) ? closing[index] : size();
    }

    private boolean holds(int index) {
        return index >= 0 && index < size();
    }
}
