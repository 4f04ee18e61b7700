package trainer.engine.js;

import com.oracle.truffle.api.source.Source;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.Strings;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSModuleData;
import com.oracle.truffle.js.runtime.objects.JSModuleRecord;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.SyntheticModuleRecord;
import com.oracle.truffle.js.runtime.objects.Undefined;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Links an ES module to the runtime's built-in modules, and to nothing else. */
final class Modules {
    private Modules() {}

    static void attach(JSContext context) {
        context.setImportMetaInitializer((meta, module) -> {
            var object = new JsValue(meta);
            object.set("url", "file://" + Program.PATH);
            object.set("filename", Program.PATH);
            object.set("dirname", "/");
        });
        context.setImportModuleDynamicallyCallback((realm, referrer, request) -> {
            throw Halt.unsupported("import()", Realm.observer().line());
        });
    }

    static JsValue evaluate(JSModuleData code, Function<String, JsValue> imports) {
        JSRealm realm = JSRealm.get(null);
        var module = new JSModuleRecord(code, (referrer, request) -> {
            String specifier = Strings.toJavaString(request.specifier());
            return builtIn(realm, specifier, imports.apply(specifier), code);
        });
        module.loadRequestedModulesSync(realm, Undefined.instance);
        module.link(realm);
        return new JsValue(module.evaluate(realm));
    }

    /** Exports the names that the snippet mentions, since reading one that is not simulated ends the run. */
    private static SyntheticModuleRecord builtIn(
            JSRealm realm, String specifier, JsValue exports, JSModuleData importer) {
        var object = (JSDynamicObject) exports.raw();
        String code = importer.getSource().getCharacters().toString();
        var names = new ArrayList<>(List.of(Strings.DEFAULT));
        for (Object key : JSObject.ownPropertyKeys(object)) {
            if (key instanceof TruffleString name && mentions(code, name)) names.add(name);
        }
        Source source = Source.newBuilder("js", "", specifier).internal(true).build();
        return new SyntheticModuleRecord(realm.getContext(), source, object, names, module -> {
            for (TruffleString name : names) {
                module.setSyntheticModuleExport(
                        name, name.equals(Strings.DEFAULT) ? object : JSObject.get(object, name));
            }
        });
    }

    private static boolean mentions(String code, TruffleString name) {
        return Pattern.compile("\\b" + Pattern.quote(name.toJavaStringUncached()) + "\\b")
                .matcher(code)
                .find();
    }
}
