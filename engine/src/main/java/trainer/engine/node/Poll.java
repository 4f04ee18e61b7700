package trainer.engine.node;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trainer.engine.loop.Agent;
import trainer.engine.loop.InFlight;
import trainer.engine.loop.Task;
import trainer.engine.trace.Lane;

/** The poll phase: the one place where Node sleeps, and where finished I/O gets its callbacks. */
final class Poll {
    /** What a turn costs when the loop cannot sleep, so that a chain of immediates lets timers come due. */
    private static final double TURN = 1 / 128.0;

    private static final int TURNS_BEFORE_SLOWING = 2_000;

    private final Agent agent;
    private final Timers timers;
    private final Immediates immediates;
    private final CallbackRunner callbacks;
    private final InFlight inFlight;
    private int restlessTurns;

    Poll(Agent agent, Timers timers, Immediates immediates, CallbackRunner callbacks) {
        this.agent = agent;
        this.timers = timers;
        this.immediates = immediates;
        this.callbacks = callbacks;
        this.inFlight = new InFlight(agent);
    }

    InFlight inFlight() {
        return inFlight;
    }

    boolean keepsAlive() {
        return !inFlight.isEmpty()
                || !agent.queues().isEmpty(Lane.IO)
                || !agent.queues().isEmpty(Lane.CLOSING);
    }

    @Nullable
    Task imminent() {
        Task ready = agent.queues().first(Lane.IO);
        if (ready == null) ready = agent.queues().first(Lane.CLOSING);
        return ready != null ? ready : inFlight.imminent();
    }

    List<Task> cameDue() {
        return inFlight.takeOverdue();
    }

    void waitAndRun(boolean alive) {
        boolean restless = inFlight.poll() || hasWork() || !alive;
        double began = agent.clock().now();
        if (restless) agent.clock().advance(++restlessTurns > TURNS_BEFORE_SLOWING ? 16 * TURN : TURN);
        else restlessTurns = 0;

        boolean delivered = runQueued();
        for (Task done = nextFinished(restless || delivered); done != null; done = nextFinished(true)) {
            agent.release(
                    List.of(done), delivered || restless ? 0 : agent.clock().now() - began);
            delivered = runQueued();
        }
        if (!restless && !delivered) timers.sleepUntilNext();
    }

    private boolean runQueued() {
        List<Task> ready = agent.queues().all(Lane.IO);
        for (Task task : ready) {
            if (task.isPending()) callbacks.run(task, null);
        }
        return !ready.isEmpty();
    }

    private @Nullable Task nextFinished(boolean busy) {
        if (inFlight.isEmpty()) return null;
        Task immediate = agent.queues().first(Lane.IMMEDIATES);
        if (busy && (hasWork() || inFlight.needsAnotherPoll()))
            return inFlight.next(agent.clock().now(), immediate);
        // With nothing else to run, the next turn would only come back here to sleep.
        return busy ? null : inFlight.next(timers.nextTime(), timers.next());
    }

    private boolean hasWork() {
        return immediates.keepAlive()
                || !agent.queues().isEmpty(Lane.IO)
                || !agent.queues().isEmpty(Lane.CLOSING);
    }
}
