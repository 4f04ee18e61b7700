package trainer.engine.snippet;

import java.math.BigInteger;
import java.util.Locale;
import trainer.engine.snippet.Token.Kind;

/**
 * Works out arithmetic over number literals, and over names that are bound to it for good. Anything else is NaN.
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

    /** A counter's value as its loop starts, if it is declared in the loop's block and only its step changes it. */
    double onEntering(int loop, int name) {
        int declaration = declarations.of(name).orElse(name);
        boolean repeated = code.is(loop - 1, "do")
                || (code.is(loop - 1, ")") && code.is(code.enclosing(loop - 1) - 1, "for", "while"));
        boolean fresh = declaration < name
                && !repeated
                && code.enclosing(declaration) == code.enclosing(loop)
                && !code.is(declaration - 1, "const")
                && declarations.writes(declaration) == 1;
        operands = 0;
        return fresh ? initialValue(declaration) : Double.NaN;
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
        int declaration = declarations.of(name).orElse(name);
        boolean reaches = declaration < name && name < code.closing(code.enclosing(declaration));
        boolean fixed = reaches && declarations.writes(declaration) == 0;
        double value = fixed ? initialValue(declaration) : Double.NaN;
        at = name + 1;
        return value;
    }

    private double initialValue(int declaration) {
        // In parentheses or a pattern, it would be a default that a caller may replace.
        int block = code.enclosing(declaration);
        boolean statement = block < 0 || (code.is(block, "{") && !code.is(block - 1, "const", "let", "var", "(", ","));
        if (!statement || !code.is(declaration + 1, "=")) return Double.NaN;
        at = declaration + 2;
        double value = sum();
        return code.endsExpression(at) ? value : Double.NaN;
    }

    private static double literal(String text) {
        String digits = text.replace("_", "").toLowerCase(Locale.ROOT);
        if (digits.matches("0x[\\da-f]{1,14}")) return new BigInteger(digits.substring(2), 16).doubleValue();
        boolean decimal = !digits.endsWith("n") && !digits.matches("0[\\dxob].*");
        return decimal ? Double.parseDouble(digits) : Double.NaN;
    }
}
