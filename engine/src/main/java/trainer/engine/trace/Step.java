package trainer.engine.trace;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One event, and everything as it stood just after it. A decision is shown just before it takes effect: the stack is
 * empty and the chosen job is still in its queue.
 *
 * @param moment its number in the whole run, which is its index too until repetition is folded
 * @param line the current line, or 0
 * @param time virtual milliseconds
 * @param thread 0 for the main thread, then workers from 1; the stack and the queues are this thread's
 * @param running the job on the stack
 * @param stack outermost call first
 * @param printed how many items of {@link Trace#output} there are so far
 * @param variables those that the innermost call can see, nearest first
 * @param promises the snippet's most recent promises
 */
public record Step(
        int moment,
        Event event,
        int line,
        double time,
        Phase phase,
        int thread,
        @Nullable Job running,
        Listing<Frame> stack,
        Map<Lane, Listing<Job>> queues,
        Listing<Waiter> waiting,
        int printed,
        List<Variable> variables,
        List<PromiseView> promises) {

    public Listing<Job> queue(Lane lane) {
        return queues.getOrDefault(lane, Listing.empty());
    }

    public boolean isDecision() {
        return event instanceof Event.Picked;
    }
}
