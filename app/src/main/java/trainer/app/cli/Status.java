package trainer.app.cli;

import trainer.engine.trace.End;
import trainer.engine.trace.Ending;

/** Exit statuses. Over several files, the highest wins. */
final class Status {
    static final int DONE = 0;
    /** The check or the snippet failed. */
    static final int FAILED = 1;
    /** Wrong usage or unreadable input. */
    static final int REFUSED = 2;

    private Status() {}

    static int of(Ending ending) {
        return ending.end() == End.FINISHED && ending.exitCode() == 0 ? DONE : FAILED;
    }
}
