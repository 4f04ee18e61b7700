package trainer.engine.trace;

/**
 * A point in a run.
 *
 * @param job the job that was running
 * @param moment see {@link Step#moment}
 */
public record Place(Job job, int moment, int line) {}
