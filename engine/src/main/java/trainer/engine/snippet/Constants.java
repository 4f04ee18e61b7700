package trainer.engine.snippet;

import java.math.BigInteger;
import java.util.Locale;
import java.util.OptionalInt;
import trainer.engine.snippet.Token.Kind;

/**
 * Works out arithmetic over number literals, and over {@code const}s bound to such arithmetic. Anything else is NaN.
 */
final class Constants {
    /** Far more than any bound is written with. It also stops constants that are defined by each other. */
    private static final int MAX_OPERANDS = 64;

    private final Code code;
    private final Declarations declarations;
    private int at;
    private int operands;

    Constants(Code code) {
        this.code = code;
        this.declarations = new Declarations(code);
    }

    /** @param end the index of the first token that is not part of it */
    record Value(double number, int end) {}

    Value at(int start) {
        at = start;
        operands = 0;
        double number = sum();
        return new Value(number, at);
    }

    private double sum() {
        double value = product();
        while (code.is(at, "+", "-")) value += code.is(at++, "+") ? product() : -product();
        return value;
    }

    private double product() {
        double value = power();
        while (code.is(at, "*", "/")) value = code.is(at++, "*") ? value * power() : value / power();
        return value;
    }

    private double power() {
        double base = operand();
        if (!code.is(at, "**") || Double.isNaN(base)) return base;
        at++;
        return Math.pow(base, power());
    }

    private double operand() {
        if (++operands > MAX_OPERANDS) return Double.NaN;
        if (code.reads(at, "Math", ".", "pow", "(")) {
            at += 4;
            return Math.pow(sumBefore(","), sumBefore(")"));
        }
        int first = at++;
        if (code.is(first, "-")) return -operand();
        if (code.is(first, "(")) return sumBefore(")");
        if (code.is(first, Kind.NUMBER)) return literal(code.text(first));
        return code.isBareName(first) ? named(first) : Double.NaN;
    }

    private double sumBefore(String mark) {
        double value = sum();
        return code.is(at++, mark) ? value : Double.NaN;
    }

    private double named(int name) {
        OptionalInt declared = declarations.of(name);
        int index = declared.orElse(name);
        if (index >= name || !code.is(index - 1, "const") || !code.is(index + 1, "=")) return Double.NaN;
        at = index + 2;
        double value = sum();
        boolean whole = endsStatement(at);
        at = name + 1;
        return whole ? value : Double.NaN;
    }

    /** Whether a token cannot carry on the expression before it. */
    boolean endsStatement(int index) {
        boolean word = code.is(index, Kind.NAME) || code.is(index, Kind.KEYWORD);
        return code.is(index, ";", ",", "}", "") || (word && !code.is(index, "in", "instanceof"));
    }

    private static double literal(String text) {
        String digits = text.replace("_", "").toLowerCase(Locale.ROOT);
        if (digits.matches("0x[\\da-f]{1,14}")) return new BigInteger(digits.substring(2), 16).doubleValue();
        boolean decimal = !digits.endsWith("n") && !digits.matches("0[\\dxob].*");
        return decimal ? Double.parseDouble(digits) : Double.NaN;
    }
}
