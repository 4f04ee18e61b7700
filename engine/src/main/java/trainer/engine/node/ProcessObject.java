package trainer.engine.node;

import java.util.List;
import trainer.engine.globals.Globals;
import trainer.engine.js.Arguments;
import trainer.engine.js.HostFunction;
import trainer.engine.js.JsValue;
import trainer.engine.js.Library;
import trainer.engine.loop.Agent;
import trainer.engine.trace.Output;

/** The {@code process} global. */
final class ProcessObject {
    private static final String EMITTER_METHODS = """
            on once off emit addListener prependListener prependOnceListener removeListener removeAllListeners
            listeners rawListeners listenerCount eventNames setMaxListeners getMaxListeners""";
    private static final String NOT_SIMULATED = """
            _getActiveHandles _getActiveRequests _rawDebug _tickCallback abort allowedNodeEnvironmentFlags arch
            availableMemory binding chdir config constrainedMemory cpuUsage debugPort dlopen execve features finalization
            getActiveResourcesInfo getBuiltinModule getegid geteuid getgid getgroups getuid
            hasUncaughtExceptionCaptureCallback initgroups kill loadEnvFile mainModule memoryUsage moduleLoadList
            openStdin ppid reallyExit ref release report resourceUsage setSourceMapsEnabled
            setUncaughtExceptionCaptureCallback setegid seteuid setgid setgroups setuid sourceMapsEnabled stdin
            threadCpuUsage umask unref""";
    private static final String STREAM_NOT_SIMULATED = EMITTER_METHODS + """
             clearLine clearScreenDown columns cork cursorTo destroy end fd getColorDepth getWindowSize hasColors isTTY
            moveCursor pipe rows setDefaultEncoding uncork writable writableEnded writableHighWaterMark writableLength""";

    private ProcessObject() {}

    static JsValue create(Agent agent, Runnable exit) {
        Library library = agent.realm().library();
        JsValue process = JsValue.object();
        Globals.refuse(agent, process, "process.", NOT_SIMULATED);
        for (String method : EMITTER_METHODS.split("\\s+", -1)) {
            process.defineLazily(
                    method,
                    () -> library.require("node/events").get("prototype").get(method));
        }
        library.lend(
                process,
                "node/process",
                "argv",
                "argv0",
                "cwd",
                "env",
                "execArgv",
                "execPath",
                "hrtime",
                "pid",
                "platform",
                "title",
                "uptime",
                "version",
                "versions");
        library.lend(process, "node/warnings", "emitWarning");
        process.define(
                "nextTick",
                HostFunction.procedure(arguments -> NodeHost.tick(
                        agent, "nextTick", NodeErrors.requireFunction(agent, arguments.get(0)), arguments.from(1))));
        process.define("exit", HostFunction.procedure(arguments -> {
            JsValue code = arguments.get(0);
            if (!code.isNullish() && Double.isNaN(code.toNumber()))
                NodeErrors.library(agent).invoke("expect", "number", "code", code);
            if (!code.isUndefined()) process.set("exitCode", code);
            exit.run();
        }));
        process.defineLazily("stdout", () -> stream(agent, "process.stdout.", Output.Stream.OUT));
        process.defineLazily("stderr", () -> stream(agent, "process.stderr.", Output.Stream.ERR));
        return process;
    }

    private static JsValue stream(Agent agent, String prefix, Output.Stream stream) {
        JsValue object = JsValue.object();
        Globals.refuse(agent, object, prefix, STREAM_NOT_SIMULATED);
        object.define("write", arguments -> write(agent, stream, arguments));
        return object;
    }

    private static boolean write(Agent agent, Output.Stream stream, Arguments arguments) {
        JsValue chunk = arguments.get(0);
        boolean plain = chunk.isString() && !arguments.get(1).isString();
        String text = (plain
                        ? chunk
                        : agent.realm().library().require("node/process").invoke("textOf", chunk, arguments.get(1)))
                .toText();
        boolean endsLine = text.endsWith("\n");
        if (!text.isEmpty())
            agent.journal().print(endsLine ? text.substring(0, text.length() - 1) : text, stream, endsLine);
        JsValue callback = arguments.get(arguments.get(1).isFunction() ? 1 : 2);
        if (callback.isFunction()) NodeHost.tick(agent, "write", callback, List.of(JsValue.of(null)));
        return true;
    }
}
