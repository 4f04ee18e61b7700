package trainer.engine.snippet;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A program to run, and where.
 *
 * @param module whether it is an ES module. Code that is valid only as a module is run as one anyway.
 */
public record Snippet(String code, Host host, boolean module) {
    public static final int MAX_BYTES = 100 * 1024;

    private static final Pattern DIRECTIVE = Pattern.compile("(?s)//\\s*+@(\\S++)(.*)");

    /** From text as people paste it, in the runtime that it names or uses. */
    public static Snippet of(String text) {
        Pasted pasted = Pasted.from(text);
        var snippet = new Snippet(pasted.code(), Host.BROWSER, pasted.module());
        return snippet.on(snippet.namedHost().orElseGet(() -> NodeUse.in(pasted.code()) ? Host.NODE : Host.BROWSER));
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

    /** Whether only one declaration has this name, so that it means the same on every line. */
    public boolean declaresOnce(String name) {
        return new Declarations(new Code(code)).isDeclaredOnce(name);
    }

    /** The names on a line, apart from those of properties. */
    public List<String> namesOn(int line) {
        var tokens = new Code(code.lines().skip(line - 1L).findFirst().orElse(""));
        return IntStream.range(0, tokens.size())
                .filter(index -> tokens.isBareName(index) && !tokens.is(index + 1, ":"))
                .mapToObj(tokens::text)
                .toList();
    }

    public boolean isTooLong() {
        return code.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES;
    }

    /** What follows each {@code // @name}, in source order. */
    public List<Directive> directives(String name) {
        if (!code.contains("@" + name)) return List.of();
        var found = new ArrayList<Directive>();
        int line = 1;
        int counted = 0;
        for (Token token : Lexer.tokens(code)) {
            for (; counted < token.start(); counted++) {
                if (code.charAt(counted) == '\n') line++;
            }
            Matcher directive = DIRECTIVE.matcher(token.text());
            if (directive.matches() && directive.group(1).equals(name)) {
                found.add(new Directive(directive.group(2).strip(), line));
            }
        }
        return List.copyOf(found);
    }

    /** A {@code // @runtime} line that names neither runtime. */
    public Optional<Directive> unknownRuntime() {
        return directives("runtime").stream()
                .filter(named -> Host.withId(named.value()).isEmpty())
                .findFirst();
    }

    private Optional<Host> namedHost() {
        return directives("runtime").stream().findFirst().flatMap(directive -> Host.withId(directive.value()));
    }

    public record Directive(String value, int line) {}
}
