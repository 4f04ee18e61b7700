package trainer.engine.trace;

import java.util.Set;

/**
 * One call on the stack.
 *
 * @param name what to show
 * @param line the line it has reached
 * @param firstLine where its function starts
 * @param lastLine where its function ends
 * @param via the call that led to it, as spelled: its own name, or {@code forEach}, {@code emit}; empty from the loop
 */
public record Frame(String name, Kind kind, int line, int firstLine, int lastLine, String via) {
    /** The name of the top level, in a frame and in the job that resumes it after a top-level {@code await}. */
    public static final String SCRIPT = "script";

    /** False if the name only says what sort of function it is. */
    public boolean isNamed() {
        return !Set.of(SCRIPT, "executor", "callback", "function", "async function")
                .contains(name);
    }

    /** Whether it is a listener, called because the snippet sent an event itself. */
    public boolean isDispatched() {
        return via.equals("click") || via.equals("dispatchEvent");
    }

    /** Whether an array calls it for each of its items. */
    public boolean isArrayCallback() {
        return via.equals("forEach") || via.equals("map");
    }

    public enum Kind {
        SCRIPT,
        FUNCTION,
        /** The function given to {@code new Promise}. */
        EXECUTOR,
        /** An async function before its first {@code await}. */
        ASYNC,
        /** An async function after an {@code await}. */
        RESUMED,
        /** The body of a generator, which running code has asked for a value. */
        GENERATOR,
        /** A job that runs none of the snippet. */
        BUILT_IN
    }
}
