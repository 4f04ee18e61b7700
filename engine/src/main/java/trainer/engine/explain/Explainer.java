package trainer.engine.explain;

import trainer.engine.trace.Job;
import trainer.engine.trace.Trace;

public final class Explainer {
    private Explainer() {}

    public static Explanation explain(Trace trace, int index) {
        return java.util.Objects.requireNonNull(null, "not built yet");
    }

    /** A job as sentences name it: "the timer (line 2)". */
    public static String name(Job job) {
        return job.label();
    }
}
