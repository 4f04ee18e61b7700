package trainer.engine.trace;

/**
 * A job that is in no queue yet.
 *
 * @param until what it waits for, in a few words: {@code due at 100 ms}, {@code promise}
 */
public record Waiter(Job job, String until) {
    /** Work that one of Node's pool threads has taken. */
    public static final String THREAD_POOL = "in pool";
    /** File work that goes to the pool several times, and needs a turn of the loop between one trip and the next. */
    public static final String POOL_TRIPS = "pool trips";

    /** Work that no thread has taken, since all are busy. */
    public static final String FREE_THREAD = "pool full";

    /** A message for a port that nothing listens to yet. */
    public static final String LISTENER = "a listener";

    public boolean isInPool() {
        return until.equals(THREAD_POOL) || until.equals(POOL_TRIPS);
    }
}
