package trainer.quizzes.generate;

import static trainer.quizzes.generate.Code.call;
import static trainer.quizzes.generate.Code.chain;
import static trainer.quizzes.generate.Code.resolved;
import static trainer.quizzes.generate.Code.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import trainer.engine.trace.Rule;
import trainer.quizzes.bank.Question;

/** A snippet being composed, and the random parts to compose it from. Its bodies stay open for {@link #insert}. */
final class Draft {
    private final Random random;
    private final Rule rule;
    private final int level;
    private final Vocabulary words;
    private final List<Code> declarations = new ArrayList<>();
    private final List<Code> script = new ArrayList<>();
    private final List<List<Code>> bodies = new ArrayList<>();

    Draft(Rule rule, int level, Random random) {
        this.random = random;
        this.rule = rule;
        this.level = level;
        words = new Vocabulary(rule, random);
    }

    // Chance

    boolean isEasy() {
        return level == Question.EASY;
    }

    int level() {
        return level;
    }

    /** From 0 to {@code ways - 1}. */
    int roll(int ways) {
        return random.nextInt(ways);
    }

    boolean flip() {
        return random.nextBoolean();
    }

    String oneOf(String... texts) {
        return texts[roll(texts.length)];
    }

    /** In any order. */
    List<Code> mixed(Code... parts) {
        var list = new ArrayList<>(List.of(parts));
        Collections.shuffle(list, random);
        return list;
    }

    /** Different delays, shortest first, far enough apart for any machine. */
    List<Integer> delays(int count) {
        var delays = new ArrayList<Integer>();
        for (int delay = 0; delays.size() < count; ) {
            delay += 20 * (1 + roll(3));
            delays.add(delay);
        }
        return delays;
    }

    // Parts

    String label() {
        return words.label();
    }

    Scene scene() {
        return words.scene();
    }

    /** One of the scene's items. */
    String sample() {
        return words.quoted(scene().samples());
    }

    /** A value for the scene's state. */
    String value() {
        return words.quoted(scene().values());
    }

    Code error() {
        return call("new Error", words.quoted("offline denied expired"));
    }

    Code rejected() {
        return call("Promise.reject", error());
    }

    Code log() {
        return Code.print(label());
    }

    Code arrow(String head, List<Code> body) {
        return new Code.Arrow(head, open(body));
    }

    Code block(String head, List<Code> body) {
        return new Code.Block(head, open(body));
    }

    Code callback(List<Code> body) {
        return arrow("()", body);
    }

    /** A call such as {@code then} or {@code setImmediate}, with a callback that prints. */
    Code logging(String callee) {
        return call(callee, callback(List.of(log())));
    }

    Code timer(int delay, List<Code> body) {
        return call("setTimeout", callback(body), text(Integer.toString(delay)));
    }

    Code timer(int delay) {
        return timer(delay, List.of(log()));
    }

    /** On any other rule, a timer with a delay would only print last. */
    Code anyTimer() {
        return timer(rule == Rule.DUE_ORDER && flip() ? delays(1).get(0) : 0);
    }

    Code microtask(List<Code> body) {
        return flip() ? call("queueMicrotask", callback(body)) : chain(resolved(), call("then", callback(body)));
    }

    Code microtask() {
        return microtask(List.of(log()));
    }

    /** A chain of so many links, each of which prints. */
    Code links(Code head, int count) {
        var links = new ArrayList<Code>();
        while (links.size() < count) links.add(logging("then"));
        return new Code.Chain(head, links);
    }

    /** Declares a function, and gives its name back. */
    String declare(String name, String parameters, List<Code> body) {
        declare(block("function " + name + "(" + parameters + ")", body));
        return name;
    }

    String declareAsync(String name, String parameters, List<Code> body) {
        declare(block("async function " + name + "(" + parameters + ")", body));
        return name;
    }

    void declare(Code declaration) {
        declarations.add(declaration);
    }

    // The whole

    void add(List<Code> statements) {
        script.addAll(statements);
    }

    /** Puts a statement anywhere that it can run. The script is as likely a place as all the bodies together. */
    void insert(Supplier<Code> statement) {
        List<Code> body = bodies.isEmpty() || flip() ? script : bodies.get(roll(bodies.size()));
        boolean leaves = !body.isEmpty() && body.get(body.size() - 1).leaves();
        body.add(roll(body.size() + (leaves ? 0 : 1)), statement.get());
    }

    String code() {
        var lines = new ArrayList<String>();
        for (Code declaration : declarations) {
            lines.addAll(Printer.lines(List.of(declaration)));
            lines.add("");
        }
        lines.addAll(Printer.lines(script));
        return String.join("\n", lines) + "\n";
    }

    private List<Code> open(List<Code> statements) {
        var body = new ArrayList<>(statements);
        bodies.add(body);
        return body;
    }
}
