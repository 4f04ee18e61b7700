package trainer.quizzes.diagnose;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import trainer.engine.trace.Event;
import trainer.engine.trace.Frame;
import trainer.engine.trace.History;
import trainer.engine.trace.Job;
import trainer.engine.trace.Place;
import trainer.engine.trace.Rule;
import trainer.engine.trace.Trace;
import trainer.engine.trace.Variable;

/** Finds where two parts of a run work on the same state at once. */
final class Races {
    private static final int MOST_AWAITS = 100;

    private Races() {}

    static Optional<Finding> ofThreads(Trace trace) {

        String why =
                "Shared memory is the same memory for every thread, and they run at the same time. Another thread can get in between a read and a write, but never into one Atomics call.";
        return trace.steps().stream()
                .filter(step -> step.event() instanceof Event.Overwrote
                        || (step.event() instanceof Event.Accessed && step.thread() > 0))
                .min(Comparator.comparing(step -> step.event() instanceof Event.Accessed))
                .map(step -> Finding.at(trace, step.moment(), Rule.SHARED_MEMORY, why));
    }

    /** An async function reads a variable before an await and uses it after, and other code can change it meanwhile. */
    static Optional<Finding> staleRead(Trace trace, Source source) {
        for (History paused : awaits(trace)) {
            int line = paused.job().line();
            Frame function = source.functionOf(paused.job()).orElse(null);
            if (function == null) continue;
            String before = source.text(function.firstLine(), line);
            String after = source.text(line, function.lastLine());
            Stream<String> written = isPausedTwice(trace, paused) ? shared(source, function, after) : Stream.empty();
            Optional<String> name = Stream.concat(written, changedMeanwhile(trace, source, function, paused))
                    .filter(each -> Source.names(before, "", each, "(?!\\s*=[^=]|\\.push)")
                            && Source.names(after, "", each, ""))
                    .findFirst();
            if (name.isEmpty()) continue;
            String why =
                    "Other code runs during the await on line %s, and it works on %s too. What was read or checked before an await can be out of date after it.";
            return Optional.of(Finding.at(trace, paused.picked(), Rule.AWAIT_RACE, why.formatted(line, name.get())));
        }
        return Optional.empty();
    }

    /** Two calls of an async function are paused at once, and each goes on to change the same variable. */
    static Optional<Finding> lastWrite(Trace trace, Source source) {
        String why =
                "Two calls are paused at the await on line %s at once, and each changes %s when it resumes. The one that resumes last has the last word.";
        return awaits(trace).stream()
                .filter(paused -> isPausedTwice(trace, paused))
                .flatMap(paused -> source.functionOf(paused.job()).stream()
                        .flatMap(function -> shared(
                                source, function, source.text(paused.job().line(), function.lastLine())))
                        .map(name -> Finding.at(
                                trace,
                                paused.picked(),
                                Rule.AWAIT_RACE,
                                why.formatted(paused.job().line(), name))))
                .findFirst();
    }

    private static List<History> awaits(Trace trace) {
        return trace.histories().stream()
                .filter(history -> history.job().kind() == Job.Kind.AWAIT && history.ran())
                .limit(MOST_AWAITS)
                .toList();
    }

    private static boolean isPausedTwice(Trace trace, History paused) {
        return awaits(trace).stream()
                .filter(other -> other.job().id() > paused.job().id()
                        && other.job().line() == paused.job().line())
                .anyMatch(other -> other.asked() != null && other.asked().moment() < paused.picked());
    }

    /** The variables that some of a function's code changes, other than its own. */
    private static Stream<String> shared(Source source, Frame function, String code) {
        return Source.changedIn(code).stream().filter(name -> !declares(source, function, name));
    }

    private static boolean declares(Source source, Frame function, String name) {
        return function.kind() != Frame.Kind.SCRIPT
                && Source.names(
                        source.text(function.firstLine(), function.lastLine()), "(?:let|const|var)\\s+", name, "");
    }

    /** The variables that have one value when a function pauses and another when it resumes. */
    private static Stream<String> changedMeanwhile(Trace trace, Source source, Frame function, History paused) {
        Place asked = Objects.requireNonNull(paused.asked());
        List<Variable> then = trace.steps().get(trace.indexOf(asked.moment())).variables();
        return trace.steps().get(trace.indexOf(paused.picked())).variables().stream()
                .filter(now -> then.stream().anyMatch(old -> old.name().equals(now.name()) && !old.equals(now)))
                .map(Variable::name)
                .filter(name -> source.changes(name) && !declares(source, function, name))
                .filter(name -> Source.names(
                        source.text(function.firstLine() + 1, paused.job().line()), "", name, ""));
    }
}
