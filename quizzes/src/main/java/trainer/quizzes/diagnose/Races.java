package trainer.quizzes.diagnose;

import java.util.List;
import java.util.Optional;
import trainer.engine.trace.History;
import trainer.engine.trace.Job;
import trainer.engine.trace.Place;
import trainer.engine.trace.Rule;
import trainer.engine.trace.Step;
import trainer.engine.trace.Trace;
import trainer.engine.trace.Variable;

/** Finds where two pieces of a run work on the same state at once. */
final class Races {
    private static final int MOST_AWAITS = 100;

    private Races() {}

    static Optional<Finding> ofThreads(Trace trace) {
        if (!trace.snippet().code().contains("SharedArrayBuffer")) return Optional.empty();
        return trace.steps().stream()
                .filter(step -> step.thread() > 0)
                .findFirst()
                .map(
                        step -> Finding.at(
                                trace,
                                step.moment(),
                                Rule.SHARED_MEMORY,
                                "A worker runs on a thread of its own, and shared memory is the same memory for all. A read and a later write can be split by another thread; one Atomics call cannot."));
    }

    /** An await during which another async function ran, in a run whose async functions change shared state. */
    static Optional<Finding> acrossAwait(Trace trace) {
        List<History> awaits = trace.histories().stream()
                .filter(history -> history.job().kind() == Job.Kind.AWAIT && history.ran())
                .limit(MOST_AWAITS)
                .toList();
        for (History paused : awaits) {
            Optional<String> changed = changedBy(trace, paused);
            for (History other : awaits) {
                if (changed.isEmpty() || other.job().id() == paused.job().id() || !overlap(paused, other)) continue;
                boolean twice = other.job().line() == paused.job().line();
                if (!twice && !changedBy(trace, other).equals(changed)) continue;
                String who = twice
                        ? "Two calls are paused at the await on line %s at once"
                                .formatted(paused.job().line())
                        : "The awaits on lines %s and %s are paused at once"
                                .formatted(paused.job().line(), other.job().line());
                return Optional.of(Finding.at(
                        trace,
                        Math.min(paused.picked(), other.picked()),
                        Rule.AWAIT_RACE,
                        "%s, and %s changes after an await. What was read or checked before an await can be out of date after it."
                                .formatted(who, changed.get())));
            }
        }
        return Optional.empty();
    }

    private static boolean overlap(History one, History other) {
        Place first = one.asked();
        Place second = other.asked();
        return first != null && second != null && first.moment() < other.picked() && second.moment() < one.picked();
    }

    /** A variable of the script's that has another value after a job than before it. */
    private static Optional<String> changedBy(Trace trace, History history) {
        List<Step> steps = trace.steps();
        int start = trace.indexOf(history.picked());
        int end = Math.min(start + 1, steps.size() - 1);
        while (end < steps.size() - 1 && steps.get(end).running() != null) end++;
        List<Variable> after = steps.get(end).variables();
        return steps.get(start).variables().stream()
                .filter(variable ->
                        !after.contains(variable) && !variable.value().startsWith("Promise"))
                .map(Variable::name)
                .findFirst();
    }
}
