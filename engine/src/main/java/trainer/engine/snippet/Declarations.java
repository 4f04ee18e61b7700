package trainer.engine.snippet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Where a snippet declares its names, and how far each reaches, as well as tokens can tell. */
final class Declarations {
    private record Scope(int declaration, int first, int last) {}

    private final Code code;
    /** For each token, the one that ends an expression that starts there. */
    private final int[] expressionEnds;

    private final Map<String, List<Scope>> scopes = new HashMap<>();
    private final Map<Integer, Long> writes = new HashMap<>();

    Declarations(Code code) {
        this.code = code;
        expressionEnds = new int[code.size()];
        for (int index = code.size() - 1; index >= 0; index--) {
            int next = (code.is(index, "(", "[", "{") ? code.closing(index) : index) + 1;
            boolean ends = code.is(index, ",", ";", ")", "]", "}", "const", "let", "var");
            expressionEnds[index] = ends ? index : endOfExpression(next);
        }
        int[] functionBodies = new int[code.size()];
        for (int index = 0; index < code.size(); index++) {
            int block = code.enclosing(index);
            int body = block < 0 || isFunctionBody(block) ? block : functionBodies[block];
            functionBodies[index] = body;
            if (code.is(index, "var")) variables(index + 1, body, code.closing(body));
            if (code.is(index, "const", "let")) inBlock(index);
            if (code.is(index, "function", "class")) named(index);
            if (code.is(index, "=>")) arrow(index);
            if (code.is(index, "(")) parameters(index);
        }
    }

    /** The token that declares the name at an index, if the snippet does. */
    OptionalInt of(int index) {
        Scope innermost = null;
        for (Scope scope : scopes.getOrDefault(code.text(index), List.of())) {
            boolean holds = scope.first <= index && index <= scope.last;
            if (holds && (innermost == null || scope.first >= innermost.first)) innermost = scope;
        }
        return innermost == null ? OptionalInt.empty() : OptionalInt.of(innermost.declaration);
    }

    boolean isDeclaredOnce(String name) {
        return scopes.getOrDefault(name, List.of()).size() == 1;
    }

    /** How many other places may give a declared name a value. */
    long writes(int declaration) {
        return writes.computeIfAbsent(
                declaration,
                key -> IntStream.range(0, code.size())
                        .filter(index ->
                                index != declaration && code.text(index).equals(code.text(declaration)))
                        .filter(index -> code.isBareName(index)
                                && isWritten(index)
                                && of(index).orElse(-1) == declaration)
                        .count());
    }

    private boolean isWritten(int index) {
        String next = code.text(index + 1);
        boolean assigned = next.endsWith("=") && !code.is(index + 1, "==", "===", "!=", "!==", "<=", ">=");
        int open = code.enclosing(index);
        boolean destructured = code.is(open, "[", "{") && code.is(code.closing(open) + 1, "=", "of");
        return assigned || destructured || code.is(index + 1, "++", "--", "of", "in") || code.is(index - 1, "++", "--");
    }

    private boolean isFunctionBody(int open) {
        boolean afterParameters = code.is(open - 1, ")") && !isCondition(code.enclosing(open - 1));
        return code.is(open, "{") && (afterParameters || code.is(open - 1, "=>"));
    }

    private boolean isCondition(int open) {
        return code.is(open - 1, "if", "for", "await", "while", "switch", "with");
    }

    private void inBlock(int keyword) {
        int block = code.enclosing(keyword);
        int last = code.closing(block);
        variables(keyword + 1, block, code.is(block, "(") ? endOfBody(last + 1) : last);
    }

    private void named(int keyword) {
        int name = code.is(keyword + 1, "*") ? keyword + 2 : keyword + 1;
        int block = code.enclosing(keyword);
        if (code.isBareName(name)) pattern(name, block, code.closing(block));
    }

    private void arrow(int arrow) {
        if (code.is(arrow - 1, ")"))
            pattern(code.enclosing(arrow - 1), code.enclosing(arrow - 1), endOfBody(arrow + 1));
        else pattern(arrow - 1, arrow - 1, endOfBody(arrow + 1));
    }

    private void parameters(int open) {
        int body = code.closing(open) + 1;
        if (code.is(body, "{") && !isCondition(open)) {
            pattern(open, open, code.closing(body));
        }
    }

    /** {@code a = 1, [b, c] = d} */
    private void variables(int start, int first, int last) {
        int index = start;
        do {
            pattern(index, first, last);
            index = endOfExpression(index) + 1;
        } while (code.is(index - 1, ","));
    }

    /** A name, or the names in a bracketed list of them. */
    private void pattern(int start, int first, int last) {
        int end = code.is(start, "(", "[", "{") ? code.closing(start) : start;
        for (int index = start; index <= end; index++) {
            if (index > start && code.is(index, "(", "=>", "const", "let", "var")) return;
            if (code.is(index, "=")) {
                index = endOfExpression(index + 1);
            } else if (code.isBareName(index) && !code.is(index + 1, ":")) {
                scopes.computeIfAbsent(code.text(index), name -> new ArrayList<>())
                        .add(new Scope(index, first, last));
            }
        }
    }

    private int endOfBody(int start) {
        return code.is(start, "{") ? code.closing(start) : endOfExpression(start);
    }

    private int endOfExpression(int start) {
        return start < code.size() ? expressionEnds[start] : code.size();
    }
}
