package trainer.engine.node;

import java.util.List;
import trainer.engine.globals.Globals;
import trainer.engine.js.HostFunction;
import trainer.engine.js.JsValue;
import trainer.engine.loop.Agent;
import trainer.engine.trace.Job;

/** The globals that Node adds to the language's. */
final class NodeGlobals {
    private static final String NOT_SIMULATED = """
            AbortController AbortSignal Blob BroadcastChannel Buffer ByteLengthQueuingStrategy CloseEvent CompressionStream
            CountQueuingStrategy Crypto CryptoKey CustomEvent DOMException DecompressionStream Event EventTarget File
            FormData Headers MessageChannel MessageEvent MessagePort Navigator Performance PerformanceEntry
            PerformanceMark PerformanceMeasure PerformanceObserver ReadableStream Request Response SubtleCrypto
            TextDecoder TextDecoderStream TextEncoder TextEncoderStream TransformStream URL URLPattern URLSearchParams
            WebAssembly WebSocket WritableStream atob btoa crypto fetch navigator structuredClone""";

    private NodeGlobals() {}

    static void install(Agent agent, NodeProcess process, Timers timers, Immediates immediates) {
        JsValue global = agent.realm().global();
        Globals.refuse(agent, global, "", NOT_SIMULATED);
        Globals.install(agent);
        global.set("global", global);
        JsValue host = agent.realm().library().host();
        host.defineLazily("process", process::object);
        host.define(
                "tick",
                HostFunction.procedure(arguments -> agent.queue(agent.task(
                        Job.Kind.TICK,
                        arguments.get(0).toText(),
                        arguments.get(1),
                        0,
                        () -> agent.call(arguments.get(1), JsValue.UNDEFINED, arguments.from(2))))));
        global.defineLazily("process", process::object);

        var api = new TimerApi(agent, timers);
        global.define("setTimeout", arguments -> api.set(arguments, Job.Kind.TIMEOUT));
        global.define("setInterval", arguments -> api.set(arguments, Job.Kind.INTERVAL));
        global.define("clearTimeout", HostFunction.procedure(arguments -> api.clear(arguments.get(0))));
        global.define("clearInterval", HostFunction.procedure(arguments -> api.clear(arguments.get(0))));
        global.define("setImmediate", immediates::set);
        global.define("clearImmediate", HostFunction.procedure(immediates::clear));
        global.define("queueMicrotask", HostFunction.procedure(arguments -> {
            JsValue callback = NodeErrors.requireFunction(arguments.get(0));
            agent.queue(agent.task(
                    Job.Kind.MICROTASK,
                    "queueMicrotask",
                    callback,
                    0,
                    () -> agent.call(callback, JsValue.UNDEFINED, List.of())));
        }));
    }

    /** The prototype of a handle such as a Timeout. */
    static JsValue handlePrototype(String className) {
        JsValue constructor = JsValue.function(className, arguments -> JsValue.UNDEFINED);
        JsValue prototype = JsValue.object();
        prototype.defineLazily("constructor", () -> constructor);
        return prototype;
    }
}
