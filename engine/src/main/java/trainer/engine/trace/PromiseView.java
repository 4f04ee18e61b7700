package trainer.engine.trace;

import java.util.List;

/**
 * One of the snippet's promises at one step.
 *
 * @param line where it was made
 * @param madeBy {@code new Promise}, {@code then}, {@code Promise.all}, or an async function as {@code load()}
 * @param value empty while pending
 * @param handlers the jobs that wait on it
 */
public record PromiseView(int id, int line, String madeBy, State state, String value, List<Job> handlers) {
    public enum State {
        PENDING,
        FULFILLED,
        REJECTED
    }
}
