package trainer.engine.node;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trainer.engine.js.Arguments;
import trainer.engine.js.JsValue;
import trainer.engine.loop.Agent;
import trainer.engine.loop.Task;
import trainer.engine.trace.Job;
import trainer.engine.trace.Lane;

/** {@code setImmediate}, and the check phase that runs its callbacks. */
final class Immediates {
    private final Agent agent;
    private final CallbackRunner callbacks;
    private final Set<Task> referenced = new HashSet<>();
    private @Nullable JsValue prototype;
    private boolean awake;

    Immediates(Agent agent, CallbackRunner callbacks) {
        this.agent = agent;
        this.callbacks = callbacks;
    }

    /** Those added meanwhile wait for the next turn. */
    void runQueued() {
        awake = false;
        for (Task task : agent.queues().all(Lane.IMMEDIATES)) {
            referenced.remove(task);
            if (task.isPending()) callbacks.run(task, null);
        }
    }

    boolean keepAlive() {
        return awake || !referenced.isEmpty();
    }

    /** After an uncaught error that it survives, Node queues an empty immediate to get one more turn. */
    void keepAwake() {
        awake = true;
    }

    JsValue set(Arguments arguments) {
        JsValue callback = NodeErrors.requireFunction(arguments.get(0));
        JsValue immediate = JsValue.objectWithPrototype(prototype());
        Task task = agent.task(
                Job.Kind.IMMEDIATE,
                "setImmediate",
                callback,
                0,
                () -> agent.call(callback, immediate, arguments.from(1)));
        immediate.attach(task);
        referenced.add(task);
        agent.queue(task);
        return immediate;
    }

    void clear(Arguments arguments) {
        Task task = arguments.get(0).attached(Task.class);
        if (task == null) return;
        referenced.remove(task);
        agent.cancel(task);
    }

    private JsValue prototype() {
        if (prototype != null) return prototype;
        prototype = NodeGlobals.handlePrototype("Immediate");
        prototype.define(
                "hasRef", arguments -> referenced.contains(arguments.self().attached(Task.class)));
        prototype.define("unref", arguments -> {
            referenced.remove(arguments.self().attached(Task.class));
            return arguments.self();
        });
        prototype.define("ref", arguments -> {
            Task task = arguments.self().attached(Task.class);
            if (task != null && task.isPending()) referenced.add(task);
            return arguments.self();
        });
        return prototype;
    }
}
