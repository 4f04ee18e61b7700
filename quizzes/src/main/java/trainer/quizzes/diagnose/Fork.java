package trainer.quizzes.diagnose;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trainer.engine.explain.Ordering;
import trainer.engine.trace.End;
import trainer.engine.trace.Frame;
import trainer.engine.trace.History;
import trainer.engine.trace.Job;
import trainer.engine.trace.Lane;
import trainer.engine.trace.Output;
import trainer.engine.trace.Place;
import trainer.engine.trace.Rule;
import trainer.engine.trace.Trace;

/** Two places in a run, and the jobs that lead to each from where their causes part. */
final class Fork {
    /** A job that has queued itself this often is more than a newcomer to the queue. */
    private static final int SELF_FED = 5;

    private static final int SELF_FED_TICKS = 3;

    /** A job that takes this many milliseconds is seen to block. */
    private static final int NOTICEABLE = 5;

    private static final int MOST_JOBS = 200;

    private final Trace trace;
    private final Place first;
    private final Place second;
    private final List<Job> toFirst;
    private final List<Job> toSecond;

    Fork(Trace trace, Place first, Place second) {
        this.trace = trace;
        this.first = first;
        this.second = second;
        List<Job> one = chain(first);
        List<Job> other = chain(second);
        int shared = 0;
        while (shared < one.size()
                && shared < other.size()
                && one.get(shared).id() == other.get(shared).id()) shared++;
        toFirst = one.subList(shared, one.size());
        toSecond = other.subList(shared, other.size());
    }

    /** The second place waited all through a drain that kept feeding itself. */
    Optional<Finding> starvation() {
        if (toSecond.isEmpty() || toFirst.isEmpty()) return Optional.empty();
        Job feeder = toFirst.get(toFirst.size() - 1);
        Job kept = toSecond.get(0);
        if (!feeder.lane().drains()
                || feeder.lane() == kept.lane()
                || toFirst.stream().anyMatch(job -> !job.lane().drains())) return Optional.empty();
        // The loop may go on after the first place, so count all its turns.
        int from = trace.history(toFirst.get(0)).picked();
        int until = trace.history(kept).picked();
        Map<Job.Kind, Long> turns = trace.histories().stream()
                .filter(history -> history.picked() >= from && history.picked() < until && feedsItself(history))
                .collect(Collectors.groupingBy(history -> history.job().kind(), Collectors.counting()));
        if (turns.getOrDefault(feeder.kind(), 0L) + 1 < (feeder.lane() == Lane.TICKS ? SELF_FED_TICKS : SELF_FED))
            return Optional.empty();
        boolean chunks = feeder.kind() == Job.Kind.AWAIT && trace.ending().end() != End.STARVED;
        return Optional.of(Finding.at(
                trace,
                trace.history(feeder).picked(),
                chunks ? Rule.YIELDING : Rule.STARVATION,
                "That would be right if other work got a turn now and then. It does not: line %s keeps refilling the %s, and %s waits until that is empty."
                        .formatted(feeder.line(), feeder.lane().phrase(), kept.phrase())));
    }

    private boolean feedsItself(History history) {
        Place asked = history.asked();
        return asked != null
                && history.job().lane().drains()
                && asked.job().line() == history.job().line();
    }

    /** The most specific rule that keeps the second place from coming first, if any does. */
    @Nullable
    Rule rule() {
        Rule decided = Ordering.of(trace, at(first), at(second)).rule();
        if (involves(Job.Kind.MUTATION)) return Rule.MUTATION_BATCH;
        if (involves(Job.Kind.FRAME) && decided != Rule.TIMING_RACE) return Rule.RENDER_STEP;
        if (toFirst.isEmpty()) return whileRunning(decided);
        if (decided == Rule.QUEUE_ORDER && toFirst.get(0).lane().drains()) return amongMicrotasks();
        if (decided == Rule.DUE_ORDER) return amongTimers();
        boolean tick = first.job().kind() == Job.Kind.TICK;
        return tick && (decided == Rule.MICROTASKS_FIRST || decided == Rule.DRAIN_EXTENDS)
                ? Rule.NEXT_TICK_FIRST
                : decided;
    }

    /** The first place is in a job that the second is in too, or depends on. */
    private @Nullable Rule whileRunning(@Nullable Rule decided) {
        if (decided == null) {
            Optional<Rule> call = enclosingCall();
            if (call.isPresent() || toSecond.isEmpty()) return call.orElse(null);
        }
        if (toSecond.isEmpty()) return decided;
        Job running = first.job();
        Job waiting = toSecond.get(0);
        if (toSecond.stream().limit(MOST_JOBS).anyMatch(this::isInLoop)) return Rule.ASYNC_LOOPS;
        if (decided == null) {
            if (running.kind() == Job.Kind.REACTION && waiting.lane() == Lane.MICROTASKS) return Rule.LINK_BY_LINK;
            if (running.kind() == Job.Kind.AWAIT) return isInLoop(running) ? Rule.ASYNC_LOOPS : Rule.AWAIT_YIELDS;
            return involves(Job.Kind.COMBINE) ? Rule.COMBINATORS : null;
        }
        if (!waiting.lane().drains()
                && trace.history(running).end() - trace.history(running).start() >= NOTICEABLE)
            return Rule.DELAY_IS_MINIMUM;
        if (second.job().kind() == Job.Kind.AWAIT) return Rule.AWAIT_YIELDS;
        return second.job().kind() == Job.Kind.REACTION ? Rule.THEN_IS_ASYNC : decided;
    }

    /** The rule of a call that the first place is inside and the second is not. */
    private Optional<Rule> enclosingCall() {
        List<Integer> shared = stackAt(second).stream().map(Frame::firstLine).toList();
        for (Frame frame : stackAt(first)) {
            if (toSecond.isEmpty() && shared.lastIndexOf(frame.firstLine()) > 0) continue;
            if (frame.kind() == Frame.Kind.EXECUTOR) return Optional.of(Rule.EXECUTOR_IS_SYNC);
            if (frame.kind() == Frame.Kind.ASYNC) return Optional.of(Rule.ASYNC_STARTS_SYNC);
        }
        return Optional.empty();
    }

    private Rule amongMicrotasks() {
        if (involves(Job.Kind.COMBINE)) return Rule.COMBINATORS;
        if (involves(Job.Kind.ADOPT) || involves(Job.Kind.ADOPTED)) return Rule.ADOPTION_TICKS;
        if (involves(Job.Kind.PASS_ON)) return Rule.REJECTION_PATH;
        if (both().anyMatch(this::isInLoop)) return Rule.ASYNC_LOOPS;
        if (involves(Job.Kind.AWAIT)) return Rule.AWAIT_YIELDS;
        return both().anyMatch(this::followsLink) ? Rule.LINK_BY_LINK : Rule.QUEUE_ORDER;
    }

    private Rule amongTimers() {
        if (involves(Job.Kind.COMBINE)) return Rule.COMBINATORS;
        return both().anyMatch(this::isInLoop) ? Rule.ASYNC_LOOPS : Rule.DUE_ORDER;
    }

    private boolean followsLink(Job job) {
        History history = trace.history(job);
        Place cause = history.cause();
        return cause != null && !cause.equals(history.asked()) && cause.job().kind() == Job.Kind.REACTION;
    }

    /** Whether it is an await in a callback of forEach or map, or one that its function comes round to again. */
    private boolean isInLoop(Job job) {
        Place asked = trace.history(job).asked();
        if (job.kind() != Job.Kind.AWAIT || asked == null) return false;
        return stackAt(asked).stream()
                        .anyMatch(frame ->
                                frame.via().equals("forEach") || frame.via().equals("map"))
                || trace.histories().stream()
                        .limit(MOST_JOBS)
                        .anyMatch(history -> history.job().kind() == Job.Kind.AWAIT
                                && history.job().line() == job.line()
                                && feedsItself(history));
    }

    private boolean involves(Job.Kind kind) {
        return both().anyMatch(job -> job.kind() == kind);
    }

    private Stream<Job> both() {
        return Stream.concat(
                toFirst.stream().limit(MOST_JOBS), toSecond.stream().limit(MOST_JOBS));
    }

    private List<Job> chain(Place place) {
        return trace.causes(place).stream()
                .map(link -> trace.history(link.job()).job())
                .toList();
    }

    private List<Frame> stackAt(Place place) {
        return trace.steps().get(trace.indexOf(place.moment())).stack().head();
    }

    private static Output at(Place place) {
        return new Output("", Output.Stream.OUT, true, place);
    }
}
