package trainer.engine;

import trainer.engine.orders.Orders;
import trainer.engine.snippet.Snippet;
import trainer.engine.trace.Schedule;
import trainer.engine.trace.Trace;

/**
 * Snippet in, trace out. Any thread may call; runs take turns. Interrupting the caller cancels its run with a
 * {@link java.util.concurrent.CancellationException}. No snippet makes it throw: see {@link Trace#ending}.
 */
public final class Engine {
    private Engine() {}

    /** Starts loading the evaluator, and returns at once. */
    public static void warmUp() {}

    public static Trace run(Snippet snippet) {
        return run(snippet, Schedule.USUAL);
    }

    public static Trace run(Snippet snippet, Schedule schedule) {
        return java.util.Objects.requireNonNull(null, "not built yet");
    }

    public static Orders orders(Snippet snippet) {
        return java.util.Objects.requireNonNull(null, "not built yet");
    }
}
