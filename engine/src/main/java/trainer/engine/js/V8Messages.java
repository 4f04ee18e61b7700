package trainer.engine.js;

import com.oracle.truffle.js.runtime.JSException;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSError;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives the language's errors the words that V8 uses, since snippets print them. */
final class V8Messages {
    private static final Pattern READ = Pattern.compile("Cannot read property '(.*)' of (null|undefined)");

    private V8Messages() {}

    /** Called as an exception leaves a statement or a call, before the snippet can catch it. */
    static void reword(JSException exception) {
        if (exception.getErrorObjectLazy() != null) return;
        Matcher read = READ.matcher(exception.getRawMessage());
        if (read.matches()) {
            String message = "Cannot read properties of %s (reading '%s')".formatted(read.group(2), read.group(1));
            JSError.setMessage((JSDynamicObject) exception.getErrorObject(), Strings.fromJavaString(message));
        }
    }
}
