package trainer.quizzes.generate;

import java.util.Set;
import java.util.stream.Collectors;
import trainer.engine.snippet.Lexer;
import trainer.engine.snippet.Token;

/** A snippet without its labels, numbers, layout and own names: two of one shape are the same question. */
record Shape(String tokens) {
    private static final Set<String> KEPT_NAMES = Set.of(
            "async await setTimeout setInterval setImmediate queueMicrotask nextTick then catch finally resolve reject all race any allSettled forEach map"
                    .split(" ", -1));

    static Shape of(String code) {
        return new Shape(Lexer.tokens(code).stream()
                .filter(token -> token.kind() != Token.Kind.COMMENT)
                .map(token -> switch (token.kind()) {
                    case KEYWORD, PUNCTUATION -> token.text();
                    default -> KEPT_NAMES.contains(token.text()) ? token.text() : "_";
                })
                .collect(Collectors.joining(" ")));
    }
}
