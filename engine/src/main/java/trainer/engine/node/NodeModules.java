package trainer.engine.node;

import java.util.List;
import java.util.Set;
import trainer.engine.js.Halt;
import trainer.engine.js.JsValue;
import trainer.engine.js.Library;
import trainer.engine.loop.Agent;

/** What {@code require} and {@code import} can find. */
final class NodeModules {
    /** Each is a file in {@code library/node}. */
    private static final Set<String> SIMULATED = Set.of(
            "buffer",
            "child_process",
            "crypto",
            "events",
            "fs",
            "path",
            "perf_hooks",
            "timers",
            "url",
            "util",
            "worker_threads");

    private final Agent agent;

    NodeModules(Agent agent) {
        this.agent = agent;
    }

    void serveDynamicImports() {
        Library library = agent.realm().library();
        library.host()
                .define(
                        "importModule",
                        given -> library.require("node/import")
                                .call(
                                        JsValue.UNDEFINED,
                                        List.of(require(given.get(0).toText()))));
    }

    JsValue require(String specifier) {
        String name = specifier.replaceFirst("^node:", "");
        if (SIMULATED.contains(name)) return agent.realm().library().require("node/" + name);
        return switch (name) {
            case "console" -> agent.realm().global().get("console");
            case "process" -> agent.realm().library().host().get("process");
            case "fs/promises" -> require("fs").get("promises");
            case "timers/promises" -> require("timers").get("promises");
            case "path/posix" -> require("path");
            default -> throw Halt.unsupported("The module '" + specifier + "'", agent.line());
        };
    }
}
