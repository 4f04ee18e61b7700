package trainer.engine.trace;

/** Where the loop is in its cycle. Microtasks run inside every phase. */
public enum Phase {
    SCRIPT,

    // A browser
    TASK,
    RENDER,
    IDLE,

    // Node
    TIMERS,
    PENDING,
    POLL,
    CHECK,
    CLOSE,
    EXIT
}
