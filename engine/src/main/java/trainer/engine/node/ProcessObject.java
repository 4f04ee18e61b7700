package trainer.engine.node;

import java.util.List;
import trainer.engine.js.HostFunction;
import trainer.engine.js.JsValue;
import trainer.engine.loop.Agent;
import trainer.engine.trace.Job;
import trainer.engine.trace.Output;

/** The {@code process} global. */
final class ProcessObject {
    private static final List<String> EMITTER_METHODS = List.of(
            "on",
            "once",
            "off",
            "emit",
            "addListener",
            "prependListener",
            "prependOnceListener",
            "removeListener",
            "removeAllListeners",
            "listeners",
            "listenerCount",
            "eventNames",
            "setMaxListeners");

    private ProcessObject() {}

    static JsValue create(Agent agent, Runnable exit) {
        JsValue process = JsValue.object();
        for (String method : EMITTER_METHODS) {
            process.defineLazily(
                    method,
                    () -> agent.realm()
                            .library()
                            .require("node/events")
                            .get("prototype")
                            .get(method));
        }
        process.define("nextTick", HostFunction.procedure(arguments -> {
            JsValue callback = NodeErrors.requireFunction(arguments.get(0));
            agent.queue(agent.task(
                    Job.Kind.TICK,
                    "nextTick",
                    callback,
                    0,
                    () -> agent.call(callback, JsValue.UNDEFINED, arguments.from(1))));
        }));
        process.define("exit", HostFunction.procedure(arguments -> {
            if (!arguments.get(0).isUndefined()) process.set("exitCode", arguments.get(0));
            exit.run();
        }));
        process.defineLazily("stdout", () -> stream(agent, Output.Stream.OUT));
        process.defineLazily("stderr", () -> stream(agent, Output.Stream.ERR));
        return process;
    }

    private static JsValue stream(Agent agent, Output.Stream stream) {
        JsValue object = JsValue.object();
        object.define("write", arguments -> {
            String text = arguments.get(0).toText();
            boolean endsLine = text.endsWith("\n");
            if (!text.isEmpty())
                agent.journal().print(endsLine ? text.substring(0, text.length() - 1) : text, stream, endsLine);
            return true;
        });
        return object;
    }
}
