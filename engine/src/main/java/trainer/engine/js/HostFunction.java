package trainer.engine.js;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A JavaScript function written in Java. Its result goes through {@link JsValue#of}. */
@FunctionalInterface
public interface HostFunction {
    @Nullable
    Object call(Arguments arguments);

    /** One that returns {@code undefined}. */
    static HostFunction procedure(Consumer<Arguments> body) {
        return arguments -> {
            body.accept(arguments);
            return JsValue.UNDEFINED;
        };
    }
}
