package trainer.engine.node;

import org.jspecify.annotations.Nullable;
import trainer.engine.loop.Task;
import trainer.engine.trace.Reason;

/** Runs a macrotask, and then the ticks and microtasks that it leaves. */
@FunctionalInterface
interface CallbackRunner {
    void run(Task task, @Nullable Reason reason);
}
