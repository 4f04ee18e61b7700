package trainer.engine.js;

import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.builtins.JSFunction;
import com.oracle.truffle.js.runtime.builtins.JSFunctionData;
import com.oracle.truffle.js.runtime.builtins.JSProxyObject;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The parts of a runtime that are natural to write in JavaScript. Each is a resource under {@code library/}, loaded on
 * first use, that sees {@code module}, {@code require} and {@code host}.
 */
public final class Library {
    private static final Map<String, JSFunctionData> PARSED = new ConcurrentHashMap<>();

    private final Map<String, JsValue> modules = new HashMap<>();
    private final JsValue host = JsValue.object();

    Library() {
        host.define(
                "classOf",
                arguments -> arguments.get(0).raw() instanceof JSDynamicObject object
                        ? Strings.toJavaString(object.getClassName())
                        : "");
        host.define(
                "proxyTarget",
                arguments -> arguments.get(0).raw() instanceof JSProxyObject proxy
                        ? new JsValue(proxy.getProxyTarget())
                        : JsValue.UNDEFINED);
        host.define("promiseState", arguments -> {
            JsPromise promise = Objects.requireNonNull(arguments.get(0).asPromise());
            return List.of(promise.state().name().toLowerCase(Locale.ROOT), promise.result());
        });
    }

    /** What the Java side offers to library code. The snippet cannot reach it. */
    public JsValue host() {
        return host;
    }

    public boolean isLoaded(String name) {
        return modules.containsKey(name);
    }

    /** The exports of {@code library/NAME.js}. */
    public JsValue require(String name) {
        JsValue module = modules.get(name);
        if (module == null) {
            module = JsValue.object();
            module.set("exports", JsValue.object());
            modules.put(name, module);
            JsValue require = JsValue.function(
                    "require", arguments -> require(arguments.get(0).toText()));
            var body = new JsValue(JSFunction.create(JSRealm.get(null), PARSED.computeIfAbsent(name, Library::parse)));
            body.call(JsValue.UNDEFINED, List.of(module, require, host));
        }
        return module.get("exports");
    }

    private static JSFunctionData parse(String name) {
        try (InputStream in = Library.class.getResourceAsStream("/trainer/engine/library/" + name + ".js")) {
            String code = new String(Objects.requireNonNull(in, name).readAllBytes(), StandardCharsets.UTF_8);
            Source source = Source.newBuilder("js", code, name).internal(true).build();
            JSContext context = JSRealm.get(null).getContext();
            return context.getEvaluator()
                    .parseScript(context, source, "", "", true, List.of("module", "require", "host"))
                    .getFunctionData();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
