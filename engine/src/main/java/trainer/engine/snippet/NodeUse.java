package trainer.engine.snippet;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import trainer.engine.snippet.Token.Kind;

/** Tells whether a snippet uses Node's globals or modules. */
final class NodeUse {
    private static final Set<String> GLOBALS = Set.of(
            "process",
            "require",
            "setImmediate",
            "clearImmediate",
            "__filename",
            "__dirname",
            "Buffer",
            "global",
            "module",
            "exports");
    /** A browser can import only a path or a URL. */
    private static final Pattern BROWSER_IMPORT = Pattern.compile("[./]|(?!node:)\\w+:");

    private final Code code;
    private final Declarations declarations;

    private NodeUse(Code code) {
        this.code = code;
        this.declarations = new Declarations(code);
    }

    static boolean in(String source) {
        var use = new NodeUse(new Code(source));
        return IntStream.range(0, use.code.size()).anyMatch(index -> use.isGlobal(index) || use.isImport(index));
    }

    private boolean isGlobal(int index) {
        if (code.reads(index, "import", ".", "meta", ".")) return code.is(index + 4, "filename", "dirname");
        if (!GLOBALS.contains(code.text(index))) return false;
        if (code.reads(index - 2, "globalThis", ".")) return true;
        return code.isBareName(index)
                && !isDefinedHere(index)
                && declarations.of(index).isEmpty();
    }

    /** An object's key, a label, a method or a field. */
    private boolean isDefinedHere(int index) {
        if (code.is(index + 1, ":")) return !code.is(index - 1, "?");
        if (code.is(index + 1, "(")) return code.is(code.closing(index + 1) + 1, "{");
        return code.is(index + 1, "=") || code.is(index - 1, "break", "continue");
    }

    private boolean isImport(int index) {
        boolean specifier = code.is(index - 1, "from", "import") || code.reads(index - 2, "import", "(");
        return specifier
                && code.is(index, Kind.STRING)
                && !BROWSER_IMPORT.matcher(code.text(index).substring(1)).lookingAt();
    }
}
