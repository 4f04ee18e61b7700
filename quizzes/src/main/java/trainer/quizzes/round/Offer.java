package trainer.quizzes.round;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import trainer.engine.trace.Trace;

/**
 * The lines to build an order from: those that print, and those that only look as if they might.
 *
 * @param computed whether some printed text is not spelled out in the source, so that the list would be the answer
 */
record Offer(Set<String> texts, boolean computed) {
    private static final Pattern LOGGED = Pattern.compile("console\\.\\w+\\((['\"])([^'\"\\\\]*)\\1\\)");

    static Offer of(Trace trace, List<String> printed) {
        var texts = new HashSet<String>();
        LOGGED.matcher(trace.snippet().code()).results().forEach(call -> texts.add(call.group(2)));
        boolean computed = texts.addAll(printed);
        return new Offer(texts, computed);
    }
}
