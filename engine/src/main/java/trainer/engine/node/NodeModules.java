package trainer.engine.node;

import trainer.engine.js.Halt;
import trainer.engine.js.JsValue;
import trainer.engine.loop.Agent;

/** What {@code require} and {@code import} can find. */
final class NodeModules {
    private final Agent agent;

    NodeModules(Agent agent) {
        this.agent = agent;
    }

    JsValue require(String specifier) {
        if (specifier.equals("process")) return agent.realm().global().get("process");
        if (specifier.matches("(node:)?events")) return agent.realm().library().require("node/events");
        throw Halt.unsupported("The module '" + specifier + "'", agent.line());
    }
}
