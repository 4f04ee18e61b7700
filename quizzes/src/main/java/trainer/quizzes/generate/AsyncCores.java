package trainer.quizzes.generate;

import static trainer.quizzes.generate.Code.awaiting;
import static trainer.quizzes.generate.Code.call;
import static trainer.quizzes.generate.Code.print;
import static trainer.quizzes.generate.Code.resolved;
import static trainer.quizzes.generate.Code.text;

import java.util.ArrayList;
import java.util.List;

/** Unit 3: for each rule, the least code that its false belief gets wrong. */
final class AsyncCores {
    private static final String ASYNC = "async function";

    private AsyncCores() {}

    static List<Code> asyncStartsSync(Draft draft) {
        List<Code> body = switch (draft.roll(3)) {
            case 0 -> List.of(draft.log());
            case 1 -> List.of(draft.log(), pause(draft), draft.log());
            default -> draft.mixed(call(draft.declare(ASYNC, "", List.of(draft.log()))), draft.log());
        };
        Code started = call(draft.declare(ASYNC, "", body));
        return List.of(draft.flip() ? started : draft.links(started, 1), draft.log());
    }

    static List<Code> awaitYields(Draft draft) {
        var body = new ArrayList<>(List.of(pause(draft), draft.log()));
        if (draft.flip()) body.set(0, awaiting(call(draft.declare(ASYNC, "", List.of(draft.log())))));
        if (!draft.isEasy() && draft.flip()) body.addAll(List.of(pause(draft), draft.log()));
        Code started = call(draft.declare(ASYNC, "", body));
        return List.of(started, draft.isEasy() || draft.flip() ? draft.log() : draft.links(resolved(), 2));
    }

    static List<Code> asyncLoops(Draft draft) {
        List<Code> work = List.of(pause(draft), print("item"));
        String items = draft.labels(2);
        var main = new ArrayList<Code>();
        if (draft.isEasy() && draft.flip()) {
            main.add(call("items.forEach", draft.arrow("async (item)", work)));
        } else {
            String each = draft.declare(ASYNC, "item", work);
            Code waits = draft.block("for (const item of items)", List.of(awaiting(call(each, "item"))));
            Code starts = call("items.forEach", each);
            switch (draft.roll(draft.level() + 1)) {
                case 0 -> main.add(starts);
                case 1 -> main.add(waits);
                case 2 -> main.add(awaiting(draft.flip() ? starts : call("Promise.all", call("items.map", each))));
                default -> main.addAll(draft.mixed(waits, call(draft.labels(2) + ".forEach", each)));
            }
        }
        main.add(draft.log());
        return List.of(call(draft.declare(ASYNC, "items", main), items), draft.log());
    }

    static List<Code> lateReads(Draft draft) {
        if (draft.roll(3) == 0) {
            String loop = "for (%s i = 0; i < " + (2 + draft.roll(2)) + "; i++)";
            Code shared = draft.block(loop.formatted("var"), List.of(later(draft, print(draft.label() + ", i"))));
            if (draft.isEasy() || draft.flip()) return List.of(shared, draft.log());
            return draft.mixed(
                    shared, draft.block(loop.formatted("let"), List.of(later(draft, print(draft.label() + ", i")))));
        }
        String name = draft.oneOf("view", "focus", "topic");
        Code change = text(name + " = " + draft.label());
        draft.declare(text("let " + name + " = " + draft.label()));
        Code read = draft.roll(3) > 0
                ? later(draft, print(name))
                : call(draft.declare(ASYNC, "", List.of(pause(draft), print(name))));
        var statements = new ArrayList<>(List.of(read));
        statements.addAll(draft.mixed(change, draft.flip() ? print(name) : draft.log()));
        if (!draft.isEasy()) statements.add(draft.roll(2), later(draft, text(name + " = " + draft.label())));
        return statements;
    }

    static Code pause(Draft draft) {
        return awaiting(draft.flip() ? text("null") : resolved());
    }

    private static Code later(Draft draft, Code statement) {
        return draft.flip() ? draft.timer(0, List.of(statement)) : draft.microtask(List.of(statement));
    }
}
