package trainer.engine.js;

import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.NodeLibrary;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.object.Property;
import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.JSException;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.objects.Dead;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSProperty;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import trainer.engine.trace.Variable;

/** Reads the snippet's variables without running any of its code. Functions are left out. */
final class Scopes {
    private static final int MOST = 12;
    private static final Set<String> IMPLICIT =
            Set.of("this", "arguments", "exports", "require", "module", "__filename", "__dirname");
    private static final InteropLibrary INTEROP = InteropLibrary.getUncached();

    private Scopes() {}

    static List<Variable> read(Node node, MaterializedFrame frame, boolean ownOnly) {
        var found = new LinkedHashMap<String, Object>();
        try {
            Object scope = NodeLibrary.getUncached().getScope(node, frame, true);
            Object names = INTEROP.getMembers(scope);
            SourceSection function = node.getRootNode().getSourceSection();
            for (long i = 0, count = INTEROP.getArraySize(names); i < count; i++) {
                Object member = INTEROP.readArrayElement(names, i);
                String name = INTEROP.asString(member);
                if (IMPLICIT.contains(name) || (ownOnly && !declaredIn(function, member))) continue;
                if (INTEROP.isMemberReadable(scope, name)) found.putIfAbsent(name, valueOf(scope, name));
            }
        } catch (InteropException e) {
            throw new IllegalStateException("A scope refused to be read", e);
        }
        if (!ownOnly) addGlobals(found);
        return found.entrySet().stream()
                .filter(entry -> !JSRuntime.isCallable(entry.getValue()) && entry.getValue() != Dead.instance())
                .limit(MOST)
                .map(entry -> new Variable(entry.getKey(), Preview.of(entry.getValue())))
                .toList();
    }

    /** A name is listed for an outer variable, but read from an inner one, which may not have been reached yet. */
    private static Object valueOf(Object scope, String name) throws InteropException {
        try {
            return INTEROP.readMember(scope, name);
        } catch (JSException uninitialized) {
            return Dead.instance();
        }
    }

    private static boolean declaredIn(SourceSection function, Object member) throws InteropException {
        if (!INTEROP.hasSourceLocation(member)) return false;
        int at = INTEROP.getSourceLocation(member).getCharIndex();
        return at >= function.getCharIndex() && at < function.getCharEndIndex();
    }

    /** A classic script's top-level {@code let} and {@code var} live outside any frame. */
    private static void addGlobals(Map<String, Object> found) {
        JSRealm realm = JSRealm.get(null);
        for (JSDynamicObject holder : List.of(realm.getGlobalScope(), realm.getGlobalObject())) {
            boolean lexical = holder == realm.getGlobalScope();
            for (Property property : holder.getShape().getProperties()) {
                boolean declared =
                        lexical || (JSProperty.isEnumerable(property) && !JSProperty.isConfigurable(property));
                if (declared && JSProperty.isData(property) && property.getKey() instanceof TruffleString name) {
                    found.putIfAbsent(name.toJavaStringUncached(), JSDynamicObject.getOrNull(holder, name));
                }
            }
        }
    }
}
