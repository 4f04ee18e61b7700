package trainer.engine.snippet;

import java.util.Optional;
import trainer.engine.snippet.Constants.Value;

/**
 * Articles show blocking with {@code for (let i = 0; i < 1e9; i++) {}}, which would take the interpreter many seconds.
 * A long counting loop with constant bounds and an empty body does nothing but take time, so a call stands in for it.
 */
public final class CountingLoops {
    /** Shorter loops are simply run. */
    private static final int MOST_TURNS_RUN = 100_000;

    /**
     * @param last the index of its last token
     * @param counter its name, after the keyword if the loop declares it
     */
    private record Loop(int last, String counter, Count count) {}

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
            if (loop == null || loop.count.turns() <= MOST_TURNS_RUN) continue;
            int start = code.token(index).start();
            int end = code.token(loop.last).end();
            result.append(source, copied, start)
                    .append("{ %s(%s); %s = %s; }"
                            .formatted(function, loop.count.turns(), loop.counter, loop.count.result()))
                    .append(source.substring(start, end).replaceAll("[^\n]+", ""));
            copied = end;
        }
        return result.append(source, copied, source.length()).toString();
    }

    /** The code with each loop that is empty and has no end replaced by {@code function(Infinity)}. */
    public static String skipEndless(String source, String function) {
        var code = new Code(source);
        var result = new StringBuilder(source);
        for (int index = code.size() - 1; index >= 0; index--) {
            boolean endless = code.reads(index, "while", "(", "true", ")", "{", "}")
                    || code.reads(index, "for", "(", ";", ";", ")", "{", "}");
            if (endless && code.is(index, Token.Kind.KEYWORD) && !code.is(index - 1, "."))
                result.insert(
                        code.token(index + (code.is(index, "for") ? 5 : 4)).end(), function + "(Infinity)");
        }
        return result.toString();
    }

    private Optional<Loop> at(int index) {
        if (!code.is(index, Token.Kind.KEYWORD) || !code.is(index + 1, "(")) return Optional.empty();
        if (code.is(index, "for")) return forLoop(index);
        if (code.is(index, "while")) return stepInBody(index).or(() -> stepInCondition(index));
        return Optional.empty();
    }

    /** {@code for (let i = 0; i < 1e9; i++) {}} */
    private Optional<Loop> forLoop(int first) {
        boolean declares = code.is(first + 2, "let", "var");
        int name = first + (declares ? 3 : 2);
        String counter = code.text(name);
        Value start = constants.at(name + 2);
        Value bound = bound(start.end() + 2);
        Value step = step(counter, bound.end() + 1);
        boolean shaped = code.is(name + 1, "=")
                && code.reads(start.end(), ";", counter)
                && code.is(bound.end(), ";")
                && code.is(step.end(), ")");
        String target = declares ? code.text(first + 2) + " " + counter : counter;
        if (!shaped) return Optional.empty();
        return Count.of(start.number(), code.text(start.end() + 2), bound.number(), step.number())
                .flatMap(count -> withEmptyBody(step.end() + 1, target, count));
    }

    /** {@code while (i < 1e9) i++;} */
    private Optional<Loop> stepInBody(int first) {
        String counter = code.text(first + 2);
        Value bound = bound(first + 3);
        boolean braces = code.is(bound.end() + 1, "{");
        Value step = step(counter, bound.end() + (braces ? 2 : 1));
        int end = code.is(step.end(), ";") ? step.end() + 1 : step.end();
        boolean alone = braces ? code.is(end, "}") : code.endsExpression(step.end()) && !code.is(step.end(), ",");
        if (!code.is(bound.end(), ")") || !alone) return Optional.empty();
        return Count.of(constants.onEntering(first, first + 2), code.text(first + 3), bound.number(), step.number())
                .map(count -> new Loop(braces ? end : end - 1, counter, count));
    }

    /** {@code while (i++ < 1e9) {}}, where the test that fails takes a step too. */
    private Optional<Loop> stepInCondition(int first) {
        boolean stepsFirst = code.is(first + 2, "++", "--");
        int name = first + (stepsFirst ? 3 : 2);
        String counter = code.text(name);
        Value step = step(counter, first + 2);
        Value bound = bound(first + 4);
        if (step.end() != first + 4 || !code.is(bound.end(), ")")) return Optional.empty();
        double start = constants.onEntering(first, name) + (stepsFirst ? step.number() : 0);
        long lastStep = stepsFirst ? 0 : (long) step.number();
        return Count.of(start, code.text(first + 4), bound.number(), step.number())
                .flatMap(count ->
                        withEmptyBody(bound.end() + 1, counter, new Count(count.turns(), count.result() + lastStep)));
    }

    private Optional<Loop> withEmptyBody(int body, String counter, Count count) {
        if (code.is(body, ";")) return Optional.of(new Loop(body, counter, count));
        return code.reads(body, "{", "}") ? Optional.of(new Loop(body + 1, counter, count)) : Optional.empty();
    }

    /** {@code < 1e9} */
    private Value bound(int index) {
        return code.is(index, "<", "<=", ">", ">=", "!=", "!==")
                ? constants.at(index + 1)
                : new Value(Double.NaN, index);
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
}
