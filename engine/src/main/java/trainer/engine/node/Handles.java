package trainer.engine.node;

import trainer.engine.globals.Globals;
import trainer.engine.js.HostFunction;
import trainer.engine.js.JsValue;
import trainer.engine.loop.Agent;

/** What the objects returned by {@code setTimeout} and {@code setImmediate} have in common. */
final class Handles {
    private Handles() {}

    /**
     * The prototype for one class of them.
     *
     * @param fields those that Node shows when it prints one
     * @param state what {@code library/node/handles.js} needs in order to print it
     */
    static JsValue prototype(Agent agent, String className, String fields, HostFunction state) {
        JsValue constructor = JsValue.function(className, arguments -> JsValue.UNDEFINED);
        JsValue prototype = JsValue.object();
        prototype.defineLazily("constructor", () -> constructor);
        Globals.refuse(agent, prototype, className + ".", fields);
        prototype.definePrinting(
                arguments -> agent.realm().library().require("node/handles").invoke(className, state.call(arguments)));
        return prototype;
    }
}
