package trainer.engine.trace;

import org.jspecify.annotations.Nullable;

/**
 * How a run ended, and why.
 *
 * @param exitCode the simulated program's, always 0 in a browser
 * @param message the cause in a sentence, unless it finished
 * @param line the line that the message is about, or 0
 */
public record Ending(End end, int exitCode, @Nullable String message, int line) {
    public static Ending finished(int exitCode) {
        return new Ending(End.FINISHED, exitCode, null, 0);
    }

    public static Ending stopped(End end, String message, int line) {
        return new Ending(end, 0, message, line);
    }
}
