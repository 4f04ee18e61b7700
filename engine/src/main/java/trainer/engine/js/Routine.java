package trainer.engine.js;

import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.SourceSection;
import com.oracle.truffle.js.nodes.function.FunctionRootNode;
import java.util.Objects;

/** The code of a function, or of the whole snippet. Its name is empty if it has none. */
public record Routine(String name, Kind kind, int firstLine, int lastLine) {
    public enum Kind {
        PROGRAM,
        PLAIN,
        /** Makes the promise, then runs the body as a {@link #RESUMPTION}. */
        ASYNC,
        /** Only makes the generator object. */
        GENERATOR,
        /** The body of an async function or a generator, entered anew after each pause. */
        RESUMPTION
    }

    static Routine of(RootNode root) {
        SourceSection section = root.getSourceSection();
        String name = Objects.requireNonNullElse(root.getName(), "");
        return new Routine(
                name.startsWith(":") ? "" : name, kindOf(root), section.getStartLine(), section.getEndLine());
    }

    private static Kind kindOf(RootNode root) {
        if (!(root instanceof FunctionRootNode function)) return Kind.RESUMPTION;
        if (":program".equals(root.getName()) || ":module".equals(root.getName())) return Kind.PROGRAM;
        if (function.getFunctionData().isGenerator()) return Kind.GENERATOR;
        return function.getFunctionData().isAsync() ? Kind.ASYNC : Kind.PLAIN;
    }
}
