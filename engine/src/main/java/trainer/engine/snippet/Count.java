package trainer.engine.snippet;

import java.util.Optional;

/**
 * What a counting loop comes to.
 *
 * @param result the counter's value afterwards
 */
record Count(long turns, long result) {
    /** Past this, adding to a counter may no longer be exact. */
    private static final double LARGEST = 0x1p52;

    /** Empty unless the counter takes exact whole steps and the loop ends. */
    static Optional<Count> of(double start, String comparison, double bound, double step) {
        if (!isWhole(start) || !isWhole(step) || !isWhole(Math.rint(bound)) || step == 0) return Optional.empty();
        boolean ends = comparison.startsWith("!")
                ? isWhole(bound) && (bound - start) % step == 0
                : comparison.startsWith("<") == (step > 0);
        double stop = switch (comparison) {
            case "<" -> Math.ceil(bound);
            case "<=" -> Math.floor(bound) + 1;
            case ">" -> Math.floor(bound);
            case ">=" -> Math.ceil(bound) - 1;
            default -> bound;
        };
        long turns = -Math.floorDiv((long) (start - stop), (long) step);
        return ends ? Optional.of(new Count(turns, (long) start + turns * (long) step)) : Optional.empty();
    }

    private static boolean isWhole(double number) {
        return Math.abs(number) <= LARGEST && number == Math.rint(number);
    }
}
