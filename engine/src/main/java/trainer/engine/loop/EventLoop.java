package trainer.engine.loop;

import trainer.engine.trace.Ending;
import trainer.engine.js.JsValue;
import java.util.List;
/** A runtime's own part: what it runs next, and what it does about errors. */
public interface EventLoop {
    Agent agent();

    /** Runs the snippet to its end. A limit, and anything that is not simulated, ends it with a {@link Halt}. */
    Ending run();

    /** An exception has escaped from a callback. */
    void uncaught(JsValue error);

    /** The waiting jobs that have become ready while code held the thread, in the order that they will run. */
    List<Task> cameDue();
}
