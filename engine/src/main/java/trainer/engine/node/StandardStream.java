package trainer.engine.node;

import java.util.List;
import trainer.engine.globals.Globals;
import trainer.engine.js.Arguments;
import trainer.engine.js.JsValue;
import trainer.engine.loop.Agent;
import trainer.engine.trace.Output;

/** {@code process.stdout} and {@code process.stderr}. */
final class StandardStream {
    private static final String NOT_SIMULATED = ProcessObject.EMITTER_METHODS + """
             clearLine clearScreenDown columns cork cursorTo destroy end fd getColorDepth getWindowSize hasColors isTTY
            moveCursor pipe rows setDefaultEncoding uncork writable writableEnded writableHighWaterMark writableLength
            closed destroyed errored writableCorked writableFinished writableNeedDrain""";

    private StandardStream() {}

    static JsValue create(Agent agent, String prefix, Output.Stream stream) {
        JsValue object = JsValue.object();
        Globals.refuse(agent, object, prefix, NOT_SIMULATED);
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
