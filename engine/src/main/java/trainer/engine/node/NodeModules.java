package trainer.engine.node;

import trainer.engine.loop.Agent;
import trainer.engine.js.Halt;
import trainer.engine.js.JsValue;
/** What {@code require} and {@code import} can find. */
final class NodeModules {
    private final Agent agent;

    NodeModules(Agent agent) {
        this.agent = agent;
    }

    JsValue require(String specifier) {
        throw Halt.unsupported("The module '" + specifier + "'", agent.line());
    }
}
