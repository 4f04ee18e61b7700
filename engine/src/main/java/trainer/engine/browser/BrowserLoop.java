package trainer.engine.browser;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trainer.engine.globals.Console;
import trainer.engine.globals.Globals;
import trainer.engine.js.Halt;
import trainer.engine.js.HostFunction;
import trainer.engine.js.JsValue;
import trainer.engine.js.Program;
import trainer.engine.loop.Agent;
import trainer.engine.loop.EventLoop;
import trainer.engine.loop.Rejections;
import trainer.engine.loop.Run;
import trainer.engine.loop.Script;
import trainer.engine.loop.Task;
import trainer.engine.trace.Ending;
import trainer.engine.trace.Event;
import trainer.engine.trace.Job;
import trainer.engine.trace.Lane;
import trainer.engine.trace.Phase;
import trainer.engine.trace.Reason;

/** A browser's event loop: https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model */
public final class BrowserLoop implements EventLoop {
    /** See {@link Clock}. */
    public static final int TOLERANCE = 4;

    private final Agent agent;
    private final Timers timers;

    public BrowserLoop(Run run) {
        agent = new Agent(run, this, 0);
        timers = new Timers(agent);
    }

    @Override
    public Ending run() {
        Globals.install(agent);
        timers.install();
        JsValue global = agent.realm().global();
        global.define("queueMicrotask", HostFunction.procedure(arguments -> {
            JsValue callback = arguments.get(0);
            agent.queue(agent.task(
                    Job.Kind.MICROTASK,
                    "queueMicrotask",
                    callback,
                    0,
                    () -> agent.call(callback, JsValue.UNDEFINED, List.of())));
        }));
        var script = new Script(agent, agent.run().snippet().code(), List.of());
        Program program = script.program();
        agent.run(
                script.task(() -> program.isModule()
                        ? program.runModule(name -> {
                            throw Halt.unsupported("import", 0);
                        })
                        : program.runScript(global, List.of())),
                Reason.SCRIPT);
        performMicrotaskCheckpoint();

        agent.journal().enter(Phase.TASK);
        for (Task task = nextTask(); task != null; task = nextTask()) {
            agent.run(task);
            performMicrotaskCheckpoint();
        }
        return Ending.finished(0);
    }

    private @Nullable Task nextTask() {
        timers.releaseDue(agent.queues().isEmpty(Lane.TASKS));
        return agent.queues().first(Lane.TASKS);
    }

    private void performMicrotaskCheckpoint() {
        agent.drain(Lane.MICROTASKS, null);
        agent.endTurn();
        for (Rejections.Rejection rejection : agent.rejections().unreported()) {
            agent.rejections().markReported(rejection);
            String text = Console.describe(agent, rejection.promise().result());
            agent.journal().printUncaught("Uncaught (in promise) " + text, new Event.Uncaught(text, true, false));
        }
    }

    @Override
    public void uncaught(JsValue error) {
        String text = Console.describe(agent, error);
        agent.journal().printUncaught("Uncaught " + text, new Event.Uncaught(text, false, false));
    }

    @Override
    public List<Task> cameDue() {
        return timers.takeDue();
    }

    @Override
    public Agent agent() {
        return agent;
    }
}
