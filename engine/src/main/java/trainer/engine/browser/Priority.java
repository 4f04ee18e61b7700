package trainer.engine.browser;

/** Chromium runs the oldest task of the first of these that has one. */
enum Priority {
    INPUT,
    USER_BLOCKING_CONTINUATION,
    USER_BLOCKING,
    CONTINUATION,
    /** Timers, messages, events and responses too. */
    NORMAL,
    BACKGROUND_CONTINUATION,
    BACKGROUND;

    /** From the scheduler's name for it. What follows a {@code yield} ranks just above the tasks of its priority. */
    static Priority of(String name, boolean continuation) {
        return switch (name) {
            case "user-blocking" -> continuation ? USER_BLOCKING_CONTINUATION : USER_BLOCKING;
            case "background" -> continuation ? BACKGROUND_CONTINUATION : BACKGROUND;
            default -> continuation ? CONTINUATION : NORMAL;
        };
    }

    /** For {@link trainer.engine.loop.Queues#rank}. */
    int rank() {
        return compareTo(NORMAL);
    }
}
