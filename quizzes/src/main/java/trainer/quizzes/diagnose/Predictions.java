package trainer.quizzes.diagnose;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import trainer.engine.trace.Output;
import trainer.engine.trace.Trace;

/** What each false belief would make of a run. */
final class Predictions {
    /** Lines past this many are never asked for. */
    private static final int MOST_LINES = 40;

    private Predictions() {}

    /**
     * The first {@code count} lines under each belief that changes them, most specific first. Empty if the model cannot
     * even play the real order, as then nothing that it says is to be trusted.
     */
    static Map<Belief, List<String>> of(Trace trace, List<Output> lines, int count) {
        int limit = Math.min(count, MOST_LINES);
        var plot = new Plot(trace, lines);
        List<String> real = texts(lines, limit);
        var predictions = new EnumMap<Belief, List<String>>(Belief.class);
        if (!texts(Believer.play(plot, null).printed(), limit).equals(real)) return predictions;
        for (Belief belief : Belief.values()) {
            List<String> expected = texts(Believer.play(plot, belief).printed(), limit);
            if (!expected.equals(real)) predictions.put(belief, expected);
        }
        return predictions;
    }

    private static List<String> texts(List<Output> lines, int limit) {
        return lines.stream().limit(limit).map(Output::text).toList();
    }
}
