package trainer.engine.trace;

import java.util.Locale;

/** What one thread can send to another. A {@link Job.Kind#THREAD} job has the id as its api. */
public enum Post {
    MESSAGE,
    /** What a worker printed, which only the main thread can write out. */
    OUTPUT,
    ONLINE,
    ERROR,
    EXIT;

    public static Post of(Job job) {
        return valueOf(job.api().toUpperCase(Locale.ROOT));
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
