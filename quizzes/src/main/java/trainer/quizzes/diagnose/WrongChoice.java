package trainer.quizzes.diagnose;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import trainer.engine.explain.Ordering;
import trainer.engine.trace.End;
import trainer.engine.trace.Event;
import trainer.engine.trace.History;
import trainer.engine.trace.Rule;
import trainer.engine.trace.Step;
import trainer.engine.trace.Trace;
import trainer.engine.trace.Waiter;

/** Diagnoses the questions that are answered by choosing. */
public final class WrongChoice {
    private final Trace trace;
    private final Diagnosis facts;

    /** {@code facts} is why the right answer is right, under the question's own rule. */
    public WrongChoice(Trace trace, Diagnosis facts) {
        this.trace = trace;
        this.facts = facts;
    }

    /** The learner chose the job with this label to run next. */
    public Diagnosis next(String label) {
        Step step = trace.steps().get(facts.step());
        var picked = (Event.Picked) step.event();
        History winner = trace.history(picked.job());
        return Stream.concat(
                        picked.passedOver().stream(),
                        step.waiting().head().stream().map(Waiter::job))
                .filter(job -> job.label().equals(label))
                .findFirst()
                .map(job -> of(passedOver(winner, trace.history(job)).after("You chose %s.".formatted(job.phrase()))))
                .orElse(facts);
    }

    /** The learner was wrong about whether a text ever prints. */
    public Diagnosis ever(String text, boolean prints) {
        if (prints)
            return trace.ending().end() == End.ENDLESS
                    ? after("Only microtasks can starve the loop: macrotasks take turns.")
                    : facts;
        if (trace.ending().end() == End.STARVED)
            return after("That would be right if the loop gave other work a turn now and then.");
        return new DeadEnds(trace, new Source(trace))
                .spelling(Source.words(text))
                .map(finding -> of(finding.after(Finding.quote(text) + " never prints.")))
                .orElse(facts);
    }

    /** The learner was wrong about whether there are several orders. */
    public Diagnosis count(boolean several) {
        return after(
                several
                        ? "That would be right if every program had one order."
                        : "Not every pair of callbacks is a race.");
    }

    /** The learner was wrong about which results are possible. */
    public Diagnosis results() {
        var source = new Source(trace);
        return Races.ofThreads(trace)
                .or(() -> Races.staleRead(trace, source))
                .or(() -> Races.lastWrite(trace, source))
                .map(race -> of(race.after(facts.text())))
                .orElse(facts);
    }

    private Finding passedOver(History winner, History chosen) {
        Ordering ordering = Ordering.between(trace, winner, chosen);
        var plot = new Plot(trace, List.of());
        Rule rule = ordering.rule();
        return Arrays.stream(Belief.values())
                .filter(belief -> runsInstead(Believer.play(plot, belief).jobs(), winner, chosen))
                .min(Comparator.comparing((Belief belief) -> belief.rule() != facts.rule())
                        .thenComparing(belief -> belief.rule() != rule))
                .map(belief -> Diagnoser.byBelief(belief, ordering))
                .orElse(new Finding(rule == null ? facts.rule() : rule, ordering.step(), ordering.why()));
    }

    /** Whether a believer's run is the real one up to the decision, and then takes the chosen job. */
    private boolean runsInstead(List<Integer> believed, History winner, History chosen) {
        Stream<History> before = trace.histories().stream()
                .filter(history -> history.picked() < winner.picked())
                .sorted(Comparator.comparingInt(History::picked));
        List<Integer> wanted = Stream.concat(before, Stream.of(chosen))
                .map(history -> history.job().id())
                .toList();
        return believed.size() >= wanted.size()
                && believed.subList(0, wanted.size()).equals(wanted);
    }

    private Diagnosis after(String opening) {
        return of(new Finding(facts.rule(), facts.step(), facts.text()).after(opening));
    }

    private static Diagnosis of(Finding finding) {
        return new Diagnosis(finding.rule(), finding.step(), finding.why(), List.of());
    }
}
