package trainer.engine.explain;

import org.jspecify.annotations.Nullable;
import trainer.engine.snippet.Host;
import trainer.engine.trace.Event;
import trainer.engine.trace.History;
import trainer.engine.trace.Job;
import trainer.engine.trace.Lane;
import trainer.engine.trace.Output;
import trainer.engine.trace.Place;
import trainer.engine.trace.Reason;
import trainer.engine.trace.Rule;
import trainer.engine.trace.Trace;

/**
 * The one decision that put one printed line before another.
 *
 * @param step its index
 * @param why a sentence or two
 * @param rule the rule that it follows, if the course has one for it
 */
public record Ordering(int step, String why, @Nullable Rule rule) {
    /** The two may be given in either order. */
    public static Ordering of(Trace trace, Output one, Output other) {
        Output a = Causes.origin(trace, one);
        Output b = Causes.origin(trace, other);
        return a.place().moment() <= b.place().moment() ? inOrder(trace, a, b) : inOrder(trace, b, a);
    }

    private static Ordering inOrder(Trace trace, Output first, Output second) {
        Place early = first.place();
        History winner = trace.history(early.job());
        // Of all that leads to the second line, the earliest part that had yet to happen.
        Job behind = trace.causes(second.place()).stream()
                .filter(place -> place.moment() >= early.moment())
                .findFirst()
                .orElse(second.place())
                .job();
        History loser = trace.history(behind);
        Job last = second.place().job();
        String name = Words.capital(winner.job().phrase());
        String text = Words.quote(first.text());
        int printing = trace.indexOf(early.moment());
        if (last.id() == winner.job().id()) {
            String why = "%s reaches both in one run, with no queue between: first %s, then %s.";
            return new Ordering(printing, why.formatted(name, text, Words.quote(second.text())), null);
        }
        if (behind.id() == winner.job().id()) {
            String why = "%s reaches %s first, and only then sets off what leads to %s.";
            return new Ordering(printing, why.formatted(name, text, Words.quote(second.text())), null);
        }
        String link = last.id() == behind.id() ? "" : " " + Words.quote(second.text()) + " has to wait for that job.";
        Place cause = loser.cause();
        if (cause != null && cause.job().id() == winner.job().id()) {
            String why = "%s is still running when it reaches %s. %s cannot start until the stack is empty.";
            return new Ordering(
                    printing, why.formatted(name, text, Words.capital(behind.phrase())) + link, Rule.RUN_TO_COMPLETION);
        }
        Ordering picked = between(trace, winner, loser);
        return new Ordering(picked.step, picked.why + link, picked.rule);
    }

    /** Why the loop picked one job while another, which it had been asked for, stayed behind. */
    public static Ordering between(Trace trace, History winner, History loser) {
        int step = trace.indexOf(winner.picked());
        Job job = winner.job();
        Job other = loser.job();
        String name = Words.capital(job.phrase());
        String rival = loser.job().phrase();
        boolean queued = loser.queued() <= winner.picked();
        if (loser.picked() < winner.picked() || loser.thread() != winner.thread() || races(trace, step, other)) {
            Explanation own = Explainer.explain(trace, step);
            return new Ordering(step, own.why(), own.rule());
        }
        if (job.lane().drains() && !other.lane().drains()) {
            String why = "%s is in the %s, and the loop empties that before it starts %s.";
            return new Ordering(
                    step, why.formatted(name, job.lane().phrase(), rival), beforeMacrotask(trace, winner, loser));
        }
        if (job.isTimer() && other.isTimer() && winner.due() < loser.due()) {
            String why = "%s is due at %s, and %s not until %s.";
            return new Ordering(
                    step, why.formatted(name, Words.ms(winner.due()), rival, Words.ms(loser.due())), Rule.DUE_ORDER);
        }
        if (job.lane() == other.lane() && queued && winner.queued() <= loser.queued() && !outranks(trace, step)) {
            String why = "%s joined the %s before %s, and a queue is first in, first out.";
            boolean nested = job.isTimer() && other.isTimer() && !sameAsker(winner, loser);
            return new Ordering(
                    step, why.formatted(name, job.lane().phrase(), rival), nested ? Rule.DUE_ORDER : Rule.QUEUE_ORDER);
        }
        if (job.lane() == Lane.TICKS && queued) {
            String why = "%s is in the nextTick queue, which Node empties before it turns to %s.";
            return new Ordering(step, why.formatted(name, rival), Rule.NEXT_TICK_FIRST);
        }
        if (other.lane() == Lane.TICKS && job.lane() == Lane.MICROTASKS) {
            String why = "Node is already emptying the microtask queue, so %s runs before %s.";
            return new Ordering(step, why.formatted(job.phrase(), rival), Rule.NEXT_TICK_WAITS);
        }
        return bySchedule(trace, winner, loser);
    }

    private static Ordering bySchedule(Trace trace, History winner, History loser) {
        int step = trace.indexOf(winner.picked());
        Job job = winner.job();
        Job other = loser.job();
        String rival = loser.job().phrase();
        boolean ready = loser.queued() <= winner.picked() || (other.isTimer() && loser.due() <= winner.start() + 1);
        if (!ready) {
            String why = "%s is ready to run while %s is still waiting%s.";
            String until = other.isTimer() ? ", until " + Words.ms(loser.due()) : "";
            Rule rule = other.isTimer() ? Rule.DUE_ORDER : other.lane() == Lane.FRAME ? Rule.RENDER_STEP : null;
            return new Ordering(step, why.formatted(Words.capital(job.phrase()), rival, until), rule);
        }
        if (trace.snippet().host() == Host.NODE
                && job.lane() != other.lane()
                && !other.lane().drains()
                && job.kind() != Job.Kind.PROCESS_EVENT) {
            String why = "Node's loop reaches its %s phase, for %s, before its %s phase, for %s.";
            return new Ordering(
                    step,
                    why.formatted(NodePicks.phaseOf(job), job.phrase(), NodePicks.phaseOf(other), rival),
                    Rule.PHASES);
        }
        Explanation own = Explainer.explain(trace, step);
        return new Ordering(step, own.why(), own.rule());
    }

    private static Rule beforeMacrotask(Trace trace, History microtask, History macrotask) {
        Place cause = microtask.cause();
        if (cause == null) return Rule.MICROTASKS_FIRST;
        if (cause.job().lane().drains()) return Rule.DRAIN_EXTENDS;
        boolean wasReady = macrotask.queued() < trace.history(cause.job()).picked();
        return wasReady ? Rule.ONE_TASK_PER_TURN : Rule.MICROTASKS_FIRST;
    }

    private static boolean sameAsker(History one, History other) {
        Place a = one.asked();
        Place b = other.asked();
        return a != null && b != null && a.job().id() == b.job().id();
    }

    private static boolean races(Trace trace, int step, Job other) {
        Job rival = trace.steps().get(step).event() instanceof Event.Picked picked ? picked.rival() : null;
        return rival != null && rival.id() == other.id();
    }

    private static boolean outranks(Trace trace, int step) {
        return trace.steps().get(step).event() instanceof Event.Picked picked && picked.reason() == Reason.PRIORITY;
    }
}
