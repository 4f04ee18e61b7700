package trainer.quizzes.diagnose;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trainer.engine.orders.Orders;
import trainer.engine.trace.End;
import trainer.engine.trace.Event;
import trainer.engine.trace.Job;
import trainer.engine.trace.Lane;
import trainer.engine.trace.Output;
import trainer.engine.trace.Place;
import trainer.engine.trace.Reason;
import trainer.engine.trace.Rule;
import trainer.engine.trace.Step;
import trainer.engine.trace.Trace;

/** Which rules decide what a snippet prints. */
public final class Rules {
    /** Nearly every snippet turns on some of these, so they tell least about it. */
    private static final List<Rule> COMMONPLACE = List.of(
            Rule.MICROTASKS_FIRST,
            Rule.EXECUTOR_IS_SYNC,
            Rule.ASYNC_STARTS_SYNC,
            Rule.THEN_IS_ASYNC,
            Rule.RUN_TO_COMPLETION);

    private static final int LINES_READ = 15;

    private Rules() {}

    /**
     * The rules on which someone with one false belief, and no other, would give another answer. The most telling comes
     * first: that one is the rule of a question with no header.
     */
    public static List<Rule> turnedOn(Trace trace, Orders orders) {
        var source = new Source(trace);
        List<Output> lines = new Lines(trace).all();
        var rules = new LinkedHashSet<Rule>();
        Stream.of(Races.ofThreads(trace), Races.staleRead(trace, source))
                .flatMap(Optional::stream)
                .map(Finding::rule)
                .filter(Objects::nonNull)
                .forEach(rules::add);
        if (orders.outcomes().size() > 1) rules.add(Rule.TIMING_RACE);
        if (trace.ending().end() == End.STARVED) rules.add(Rule.STARVATION);
        List<Output> asked = lines.stream().limit(LINES_READ).toList();
        findings(trace, source, asked)
                .map(Finding::rule)
                .filter(Objects::nonNull)
                .forEach(rules::add);
        Predictions.of(trace, lines, LINES_READ).forEach((belief, answer) -> {
            boolean possible = orders.outcomes().stream()
                    .anyMatch(outcome -> outcome.items().equals(answer));
            if (!possible) rules.add(belief.rule());
        });
        return rules.stream()
                .sorted(Comparator.comparingInt(COMMONPLACE::indexOf))
                .toList();
    }

    /**
     * The rules that a question may be about when it does not ask for the order. Its answer may be that nothing starves
     * or races after all, so here it is enough that the snippet has what the rule is about.
     */
    public static Set<Rule> touchedOn(Trace trace) {
        var rules = EnumSet.noneOf(Rule.class);
        for (Step step : trace.steps()) {
            if (!(step.event() instanceof Event.Picked picked)) continue;
            Rule rule = picked.reason().rule();
            if (rule != null) rules.add(rule);
            if (picked.reason() == Reason.PHASE
                    || picked.job().lane() == Lane.IO
                    || picked.job().api().equals("fetch")) rules.add(Rule.TIMING_RACE);
            if (picked.job().kind() == Job.Kind.AWAIT || picked.job().api().equals("fetch")) rules.add(Rule.AWAIT_RACE);
            Place asked = trace.history(picked.job()).asked();
            if (asked != null && asked.job().line() == picked.job().line()) rules.add(Rule.STARVATION);
        }
        return rules;
    }

    private static Stream<Finding> findings(Trace trace, Source source, List<Output> lines) {
        Stream<Optional<Finding>> late =
                lines.stream().map(line -> new Values(trace, source, line).changedSinceAsked());
        Stream<Optional<Finding>> starved = IntStream.range(1, lines.size())
                .mapToObj(i ->
                        new Fork(trace, lines.get(i - 1).place(), lines.get(i).place()).starvation());
        return Stream.concat(
                Stream.concat(starved, late).flatMap(Optional::stream), new DeadEnds(trace, source).thatMatter());
    }
}
