package trainer.engine.orders;

import java.util.List;

/**
 * Every order that a snippet can print.
 *
 * @param outcomes never empty, the usual one first
 * @param complete false if the search stopped at its bound, so that there may be more
 */
public record Orders(List<Outcome> outcomes, int schedules, boolean complete) {}
