package trainer.engine.trace;

/**
 * A job that is in no queue yet.
 *
 * @param until what it waits for, in a few words: {@code due at 100 ms}, {@code promise}
 */
public record Waiter(Job job, String until) {
    /** Work that one of Node's pool threads has taken. */
    public static final String THREAD_POOL = "thread pool";
    /** Work that none has, since all are busy. */
    public static final String FREE_THREAD = "a free thread";
}
