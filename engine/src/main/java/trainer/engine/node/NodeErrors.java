package trainer.engine.node;

import trainer.engine.js.JsValue;
import trainer.engine.loop.Agent;

/** Node's own errors, which carry a code. They are made in {@code library/node/errors.js}. */
final class NodeErrors {
    private NodeErrors() {}

    static JsValue requireFunction(Agent agent, JsValue callback) {
        return callback.isFunction() ? callback : library(agent).invoke("expect", "function", "callback", callback);
    }

    static JsValue library(Agent agent) {
        return agent.realm().library().require("node/errors");
    }
}
