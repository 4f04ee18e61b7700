package trainer.engine.node;

import trainer.engine.js.JsValue;

/** Node's own errors, which carry a code. */
final class NodeErrors {
    private NodeErrors() {}

    static JsValue create(String type, String code, String message) {
        JsValue error = JsValue.error(type, message);
        error.set("code", code);
        return error;
    }

    static JsValue requireFunction(JsValue callback) {
        if (callback.isFunction()) return callback;
        String message = "The \"callback\" argument must be of type function. Received " + received(callback);
        throw create("TypeError", "ERR_INVALID_ARG_TYPE", message).asException();
    }

    private static String received(JsValue value) {
        if (value.isNullish()) return value.toText();
        if (value.isObject())
            return "an instance of " + value.get("constructor").get("name").toText();
        String type = value.isString() ? "string" : value.isNumber() ? "number" : "boolean";
        return "type " + type + " (" + value.preview() + ")";
    }
}
