package trainer.quizzes.diagnose;

import java.util.List;
import trainer.engine.trace.Trace;

/** Finds the first place where a guess departs from a trace. */
public final class Diagnoser {
    private Diagnoser() {}

    /** The guess is a wrong one, with each item spelled as the trace spells it wherever the two mean the same. */
    public static Diagnosis diagnose(Trace trace, List<String> guess) {
        List<String> items = trace.items();
        int at = 0;
        while (at < items.size() && at < guess.size() && items.get(at).equals(guess.get(at))) at++;
        int step = at < items.size()
                ? trace.indexOf(trace.output().get(at).place().moment())
                : trace.steps().size() - 1;
        return new Diagnosis(null, step, "Your order departs from the real one at item " + (at + 1) + ".", List.of());
    }
}
