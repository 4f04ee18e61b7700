package trainer.engine.trace;

/** The queues, most urgent first. */
public enum Lane {
    TICKS("ticks", "nextTick queue"),
    MICROTASKS("microtasks", "microtask queue"),
    /** A browser's one list of ready tasks, and Node's timers that are due. */
    TASKS("tasks", "macrotask queue"),
    IO("io", "I/O queue"),
    IMMEDIATES("immediates", "immediate queue"),
    CLOSING("closing", "close queue"),
    FRAME("frame", "frame queue"),
    IDLE("idle", "idle queue");

    private final String id;
    private final String phrase;

    Lane(String id, String phrase) {
        this.id = id;
        this.phrase = phrase;
    }

    /** Its key in JSON. */
    public String id() {
        return id;
    }

    /** What sentences call it. */
    public String phrase() {
        return phrase;
    }

    /** Whether it is emptied after every callback, before the loop moves on. */
    public boolean drains() {
        return this == TICKS || this == MICROTASKS;
    }
}
