package trainer.engine.trace;

import java.util.List;

/** An async call that is paused at an {@code await}, with its own variables. Its job may be waiting or queued. */
public record Suspended(Job job, List<Variable> holds) {}
