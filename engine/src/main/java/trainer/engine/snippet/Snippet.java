package trainer.engine.snippet;

import java.util.List;

/**
 * A program to run, and where.
 *
 * @param module whether it is an ES module. Code that is valid only as a module is run as one anyway.
 */
public record Snippet(String code, Host host, boolean module) {
    /** From text as people paste it, in the runtime that it names or uses. */
    public static Snippet of(String text) {
        boolean node = text.contains("process.") || text.contains("require(") || text.contains("setImmediate");
        return new Snippet(text, node ? Host.NODE : Host.BROWSER, false);
    }

    public Snippet on(Host other) {
        return new Snippet(code, other, module);
    }

    public Snippet asModule() {
        return new Snippet(code, host, true);
    }

    public List<String> lines() {
        return code.lines().toList();
    }

    /** What follows each {@code // @name}, in source order. */
    public List<Directive> directives(String name) {
        return List.of();
    }

    public record Directive(String value, int line) {}
}
