package trainer.quizzes.generate;

import java.util.List;

/** The little of JavaScript that questions are made of. Layout is the {@link Printer}'s job. */
sealed interface Code {
    /** Something that never takes more than a line. */
    record Text(String text) implements Code {}

    /** With a lead such as {@code await}, {@code return} or {@code const name =}. */
    record Led(String lead, Code value) implements Code {}

    record Call(String callee, List<Code> arguments) implements Code {}

    /** Method calls, each on what the one before returns. */
    record Chain(Code head, List<Code> links) implements Code {}

    record Array(List<Code> items) implements Code {}

    /** {@code head} is what precedes the arrow. */
    record Arrow(String head, List<Code> body) implements Code {}

    /** A function's declaration, or a loop. */
    record Block(String head, List<Code> body) implements Code {}

    record Try(List<Code> body, List<Code> rescue) implements Code {}

    static Code text(String text) {
        return new Text(text);
    }

    static Code call(String callee, Code... arguments) {
        return new Call(callee, List.of(arguments));
    }

    static Code call(String callee, String argument) {
        return call(callee, text(argument));
    }

    static Code chain(Code head, Code... links) {
        return new Chain(head, List.of(links));
    }

    static Code constant(String name, Code value) {
        return new Led("const " + name + " =", value);
    }

    static Code awaiting(Code value) {
        return new Led("await", value);
    }

    static Code returning(Code value) {
        return new Led("return", value);
    }

    static Code print(String expression) {
        return call("console.log", expression);
    }

    static Code resolved() {
        return call("Promise.resolve");
    }

    /** Whether nothing after it in its body would run. */
    default boolean leaves() {
        return this instanceof Led led && List.of("return", "throw").contains(led.lead());
    }
}
