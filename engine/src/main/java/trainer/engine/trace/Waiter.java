package trainer.engine.trace;

import java.util.List;

/**
 * A job that is in no queue yet.
 *
 * @param until what it waits for, in a few words: {@code 100 ms}, {@code promise}
 * @param holds the variables of a suspended async function
 */
public record Waiter(Job job, String until, List<Variable> holds) {
    /** Work that one of Node's pool threads has taken. */
    public static final String THREAD_POOL = "thread pool";
    /** Work that none has, since all are busy. */
    public static final String FREE_THREAD = "a free thread";
}
