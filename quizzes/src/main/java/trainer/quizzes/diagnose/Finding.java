package trainer.quizzes.diagnose;

import org.jspecify.annotations.Nullable;
import trainer.engine.trace.Rule;
import trainer.engine.trace.Trace;

/**
 * A fact of the run that accounts for a wrong answer.
 *
 * @param step the index of the step that shows it
 */
record Finding(@Nullable Rule rule, int step, String why) {
    private static final int QUOTE_LENGTH = 24;

    static Finding at(Trace trace, int moment, @Nullable Rule rule, String why) {
        return new Finding(rule, trace.indexOf(moment), capital(why));
    }

    Finding after(String opening) {
        return new Finding(rule, step, opening + " " + why);
    }

    private static String capital(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    static String quote(String text) {
        String first = text.lines().findFirst().orElse("");
        if (first.codePointCount(0, first.length()) > QUOTE_LENGTH)
            first = first.substring(0, first.offsetByCodePoints(0, QUOTE_LENGTH));
        return "\"" + first + (first.length() < text.length() ? "…" : "") + "\"";
    }
}
