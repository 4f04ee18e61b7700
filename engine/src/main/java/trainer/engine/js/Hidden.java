package trainer.engine.js;

import com.oracle.truffle.api.object.HiddenKey;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObjectUtil;
import org.jspecify.annotations.Nullable;

/** Reads the internal slots that GraalJS keeps under keys it does not export. */
final class Hidden {
    private Hidden() {}

    static @Nullable Object get(Object owner, String slot) {
        if (!(owner instanceof JSDynamicObject object)) return null;
        for (var property : object.getShape().getPropertyListInternal(true)) {
            if (property.getKey() instanceof HiddenKey hidden
                    && hidden.getName().equals(slot)) {
                return JSObjectUtil.getHiddenProperty(object, hidden);
            }
        }
        return null;
    }
}
