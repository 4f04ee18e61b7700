package trainer.engine.explain;

import java.util.Optional;
import java.util.function.Function;
import trainer.engine.orders.Orders;
import trainer.engine.orders.Outcome;
import trainer.engine.trace.Event;
import trainer.engine.trace.Job;
import trainer.engine.trace.Schedule;
import trainer.engine.trace.Step;
import trainer.engine.trace.Trace;

/**
 * The one choice that separates an outcome from its nearest relative.
 *
 * @param trace a run that prints the outcome
 * @param step the index of the step in it that shows the choice
 * @param relative the index of the other outcome
 * @param relativeLine the line that runs at that point in the other outcome, or 0
 */
public record Separation(Trace trace, int step, int relative, int relativeLine, String why) {
    /** There must be at least two outcomes. {@code run} runs the snippet on a schedule. */
    public static Separation of(Orders orders, int index, Function<Schedule, Trace> run) {
        // Schedules are tried nearest to the usual one first, so an outcome is new because of its last departure.
        Outcome outcome = orders.outcomes().get(Math.max(1, index));
        Schedule schedule = outcome.schedule();
        Trace trace = run.apply(schedule);
        Trace parent;
        while (true) {
            schedule = schedule.withoutLastDeparture();
            parent = run.apply(schedule);
            if (!outcome.isPrintedBy(parent) || schedule.choices().isEmpty()) break;
            trace = parent;
        }
        return index == 0 ? between(parent, trace, 1) : between(trace, parent, orders.indexOf(parent));
    }

    private static Separation between(Trace trace, Trace other, int relative) {
        String there = "outcome " + (relative + 1);
        Optional<Parting> parting = Parting.of(trace, other);
        if (parting.isEmpty()) {
            int item = Contrast.firstDifference(trace.items(), other.items());
            int step = item < trace.output().size()
                    ? trace.indexOf(trace.output().get(item).place().moment())
                    : trace.steps().size() - 1;
            String why =
                    "As far as both go, the same jobs run in the same order as in %s. Only the timing differs: a real machine may stall for a few milliseconds at any point.";
            return new Separation(trace, step, relative, 0, why.formatted(there));
        }
        int index = parting.get().step();
        Step step = trace.steps().get(index);
        Step instead = other.steps().get(parting.get().otherStep());
        return new Separation(trace, index, relative, instead.line(), choice(trace, index, step, instead, there));
    }

    private static String choice(Trace trace, int index, Step step, Step instead, String there) {
        String own = Explainer.explain(trace, index).why();
        if (step.thread() != instead.thread()) {
            String why = "Here %s goes next%s, and in %s it is %s%s. %s";
            return why.formatted(
                    Step.threadPhrase(step.thread()),
                    onLine(step),
                    there,
                    Step.threadPhrase(instead.thread()),
                    onLine(instead),
                    own);
        }
        if (!(step.event() instanceof Event.Picked picked && instead.event() instanceof Event.Picked other)) {
            return "It parts from %s among the repeats that the replay folds away.".formatted(there);
        }
        Job rival = picked.rival();
        if (rival != null && rival.phrase().equals(other.job().phrase()))
            return own + " The other way gives " + there + ".";
        String why = "Here %s runs next, and in %s it is %s. Which of them is ready first depends on real timing.";
        return why.formatted(picked.job().phrase(), there, other.job().phrase());
    }

    private static String onLine(Step step) {
        return step.line() == 0 ? "" : " (line " + step.line() + ")";
    }
}
