package trainer.engine.js.messages;

import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.Undefined;

/** The ways in which V8's messages mention a value. None runs the snippet's code. */
final class Values {
    private Values() {}

    /** {@code 5}, {@code text} or {@code #<Promise>}. */
    static String brief(Object value) {
        if (!(value instanceof JSObject object) || JSRuntime.isCallable(value)) {
            return JSRuntime.safeToString(value).toString();
        }
        String type = JSRuntime.getConstructorName(object).toString();
        return type.equals("Array") ? "[object Array]" : "#<" + type + ">";
    }

    /** {@code number 5}, {@code string "text"} or {@code object}. */
    static String withType(Object value) {
        if (value == Undefined.instance) return "undefined";
        if (value instanceof TruffleString) return "string \"" + value + "\"";
        if (value instanceof JSObject) return JSRuntime.isCallable(value) ? "function" : "object";
        return withTypeOfShown(brief(value));
    }

    /** The same, from how GraalJS showed a value that is not a string. */
    static String withTypeOfShown(String shown) {
        if (shown.equals("undefined")) return shown;
        if (shown.equals("null")) return "object null";
        if (shown.matches("true|false")) return "boolean " + shown;
        if (shown.matches("-?\\d[\\d.e+-]*|NaN|-?Infinity")) return "number " + shown;
        return shown.matches("(?s)(async\\b|function\\b|class\\b|\\(|\\w+\\s*=>).*") ? "function" : "object";
    }
}
