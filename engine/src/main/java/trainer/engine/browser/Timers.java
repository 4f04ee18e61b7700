package trainer.engine.browser;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import trainer.engine.js.Arguments;
import trainer.engine.js.HostFunction;
import trainer.engine.js.JsValue;
import trainer.engine.loop.Agent;
import trainer.engine.loop.Deadlines;
import trainer.engine.loop.Instant;
import trainer.engine.loop.Task;
import trainer.engine.trace.Job;

/** https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timers */
final class Timers {
    private final Agent agent;
    private final Deadlines<Task> waiting;
    private final Map<Integer, Task> byId = new HashMap<>();
    private int ids;

    Timers(Agent agent) {
        this.agent = agent;
        this.waiting = new Deadlines<>(agent.run(), task -> task);
    }

    void install() {
        JsValue global = agent.realm().global();
        global.define("setTimeout", arguments -> arm(++ids, arguments, Job.Kind.TIMEOUT, agent.line()));
        global.define("setInterval", arguments -> arm(++ids, arguments, Job.Kind.INTERVAL, agent.line()));
        global.define("clearTimeout", HostFunction.procedure(this::clear));
        global.define("clearInterval", HostFunction.procedure(this::clear));
    }

    private int arm(int id, Arguments arguments, Job.Kind kind, int line) {
        JsValue callback = arguments.get(0);
        int delay = Math.max(0, arguments.get(1).toInt32());
        Task task = agent.create(
                kind,
                line,
                kind == Job.Kind.INTERVAL ? "setInterval" : "setTimeout",
                callback.functionName(),
                delay,
                () -> {
                    if (kind == Job.Kind.INTERVAL) arm(id, arguments, kind, line);
                    if (callback.isFunction())
                        agent.call(callback, agent.realm().global(), arguments.from(2));
                });
        byId.put(id, task);
        if (delay == 0) {
            agent.queue(task);
        } else {
            Instant due = agent.clock().read().plus(delay);
            waiting.put(task, due);
            agent.hold(task, due.time(), delay);
        }
        return id;
    }

    private void clear(Arguments arguments) {
        Task task = byId.remove(arguments.get(0).toInt32());
        if (task == null) return;
        waiting.remove(task);
        agent.cancel(task);
    }

    void releaseDue(boolean idle) {
        double began = agent.clock().now();
        Task first = idle ? waiting.first() : null;
        if (first != null) agent.clock().sleepUntil(waiting.of(first));
        agent.release(takeDue(), agent.clock().now() - began);
    }

    List<Task> takeDue() {
        var due = new ArrayList<Task>();
        for (Task task = waiting.first();
                task != null && waiting.of(task).time() <= agent.clock().now();
                task = waiting.first()) {
            waiting.remove(task);
            due.add(task);
        }
        return due;
    }
}
