package trainer.engine.snippet;

import java.util.Optional;
import trainer.engine.snippet.Constants.Value;

/**
 * Articles show blocking with {@code for (let i = 0; i < 1e9; i++) {}}, which would take the interpreter many seconds.
 * A long counting loop with constant bounds and an empty body does nothing but take time, so a call stands in for it.
 */
public final class CountingLoops {
    /** Shorter loops are simply run. */
    public static final int MOST_TURNS_RUN = 100_000;
    /** Past this, adding to a counter is no longer exact. */
    private static final double LARGEST_COUNT = 0x1p52;

    /**
     * A loop's tokens, and what it does.
     *
     * @param keyword what declares the counter in the loop's head, or empty
     */
    private record Loop(int first, int last, String keyword, String counter, long turns, long result) {}

    private final Code code;
    private final Constants constants;

    private CountingLoops(Code code) {
        this.code = code;
        this.constants = new Constants(code);
    }

    /** The code with each such loop replaced by {@code function(turns)}. Every line keeps its number. */
    public static String skip(String source, String function) {
        if (!source.contains("for") && !source.contains("while")) return source;
        var code = new Code(source);
        var loops = new CountingLoops(code);
        var result = new StringBuilder();
        int copied = 0;
        for (int index = 0; index < code.size(); index++) {
            Loop loop = loops.at(index).orElse(null);
            if (loop == null) continue;
            int start = code.token(loop.first).start();
            int end = code.token(loop.last).end();
            result.append(source, copied, start).append(standIn(loop, function));
            source.substring(start, end).chars().filter(c -> c == '\n').forEach(c -> result.append('\n'));
            copied = end;
        }
        return result.append(source, copied, source.length()).toString();
    }

    private static String standIn(Loop loop, String function) {
        return "{ %s(%s); %s %s = %s; }".formatted(function, loop.turns, loop.keyword, loop.counter, loop.result);
    }

    private Optional<Loop> at(int index) {
        if (code.reads(index, "for", "(")) return forLoop(index);
        if (code.reads(index, "while", "(")) return whileLoop(index);
        return Optional.empty();
    }

    /** {@code for (let i = 0; i < 1e9; i++) {}} */
    private Optional<Loop> forLoop(int first) {
        String keyword = code.is(first + 2, "let", "var") ? code.text(first + 2) : "";
        int name = keyword.isEmpty() ? first + 2 : first + 3;
        if (!code.isBareName(name) || !code.is(name + 1, "=")) return Optional.empty();
        String counter = code.text(name);
        Value start = constants.at(name + 2);
        Value bound = bound(counter, start.end() + 1);
        Value step = step(counter, bound.end() + 1);
        int body = step.end() + 1;
        boolean shaped = code.is(start.end(), ";") && code.is(bound.end(), ";") && code.is(step.end(), ")");
        if (!shaped || !(code.is(body, ";") || code.reads(body, "{", "}"))) return Optional.empty();
        int last = code.is(body, ";") ? body : body + 1;
        return turns(start.number(), code.text(start.end() + 2), bound.number(), step.number())
                .map(turns ->
                        new Loop(first, last, keyword, counter, turns, after(turns, start.number(), step.number())));
    }

    /** {@code let i = 0; while (i < 1e9) i++;} */
    private Optional<Loop> whileLoop(int first) {
        String counter = code.text(first + 2);
        Value bound = bound(counter, first + 2);
        boolean braces = code.is(bound.end() + 1, "{");
        Value step = step(counter, bound.end() + (braces ? 2 : 1));
        int end = code.is(step.end(), ";") ? step.end() + 1 : step.end();
        boolean alone = braces ? code.is(end, "}") : constants.endsStatement(step.end()) && !code.is(step.end(), ",");
        if (!code.is(bound.end(), ")") || !alone || Double.isNaN(bound.number())) return Optional.empty();
        int last = braces ? end : end - 1;
        double start = valueBefore(counter, first);
        return turns(start, code.text(first + 3), bound.number(), step.number())
                .map(turns -> new Loop(first, last, "", counter, turns, after(turns, start, step.number())));
    }

    /** The constant given to the counter earlier in the loop's block, if nothing else can have changed it since. */
    private double valueBefore(String counter, int loop) {
        int name = loop - 1;
        while (name >= 0 && !code.is(name, counter)) name--;
        boolean startsStatement = code.is(name - 1, "let", "var", ";", "{", "}", "");
        if (!startsStatement || !code.is(name + 1, "=") || code.enclosing(name) != code.enclosing(loop)) {
            return Double.NaN;
        }
        Value start = constants.at(name + 2);
        boolean adjacent = start.end() == loop || (start.end() == loop - 1 && code.is(start.end(), ";"));
        boolean kept = adjacent || (code.is(name - 1, "let", "var") && isOnlyLoopOver(counter, name, loop));
        return kept && constants.endsStatement(start.end()) ? start.number() : Double.NaN;
    }

    /** Whether the loop runs once after the declaration, and its step is the only other thing to change the counter. */
    private boolean isOnlyLoopOver(String counter, int declaration, int loop) {
        int writes = 0;
        for (int index = 0; index < code.size(); index++) {
            if (index == declaration || !code.is(index, counter)) continue;
            boolean read = code.is(index + 1, "<", "<=", ">", ">=", "!=", "!==", ")", ";")
                    || code.is(index + 1, Token.Kind.TEMPLATE);
            if (!read || code.is(index - 1, "++", "--")) writes++;
        }
        return writes == 1 && code.is(loop - 1, ";", "}");
    }

    /** {@code i < 1e9} */
    private Value bound(String counter, int index) {
        boolean compares = code.isBareName(index)
                && code.is(index, counter)
                && code.is(index + 1, "<", "<=", ">", ">=", "!=", "!==");
        return compares ? constants.at(index + 2) : new Value(Double.NaN, index);
    }

    /** {@code i++}, {@code --i}, {@code i += 2} or {@code i = i + 1} */
    private Value step(String counter, int index) {
        if (code.reads(index, counter, "++") || code.reads(index, "++", counter)) return new Value(1, index + 2);
        if (code.reads(index, counter, "--") || code.reads(index, "--", counter)) return new Value(-1, index + 2);
        if (code.reads(index, counter, "+=")) return constants.at(index + 2);
        if (code.reads(index, counter, "=", counter, "+")) return constants.at(index + 4);
        if (!code.reads(index, counter, "-=")) return new Value(Double.NaN, index);
        Value down = constants.at(index + 2);
        return new Value(-down.number(), down.end());
    }

    /** How often the loop turns, if it ends, counts exactly and is worth skipping. */
    private static Optional<Long> turns(double start, String comparison, double bound, double step) {
        if (!isWhole(start) || !isWhole(step) || !isWhole(Math.rint(bound)) || step == 0) return Optional.empty();
        long stop = (long)
                switch (comparison) {
                    case "<" -> Math.ceil(bound);
                    case "<=" -> Math.floor(bound) + 1;
                    case ">" -> Math.floor(bound);
                    case ">=" -> Math.ceil(bound) - 1;
                    default -> bound;
                };
        boolean ends = comparison.startsWith("!")
                ? isWhole(bound) && (bound - start) % step == 0
                : comparison.startsWith("<") == (step > 0);
        long turns = -Math.floorDiv((long) start - stop, (long) step);
        return ends && turns > MOST_TURNS_RUN ? Optional.of(turns) : Optional.empty();
    }

    private static long after(long turns, double start, double step) {
        return (long) start + turns * (long) step;
    }

    private static boolean isWhole(double number) {
        return Math.abs(number) <= LARGEST_COUNT && number == Math.rint(number);
    }
}
