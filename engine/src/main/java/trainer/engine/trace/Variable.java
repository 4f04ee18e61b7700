package trainer.engine.trace;

/** A name in the snippet, and its value at one step, shortened to fit a line. */
public record Variable(String name, String value) {}
