package trainer.quizzes.diagnose;

import static trainer.quizzes.diagnose.Finding.quote;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import trainer.engine.explain.Causes;
import trainer.engine.explain.Ordering;
import trainer.engine.trace.Output;
import trainer.engine.trace.Rule;
import trainer.engine.trace.Trace;

/**
 * Says what is wrong with a predicted order. It finds the first place where the guess departs from the trace, and looks
 * for the false belief under which the run would go the guess's way. Failing that, it gives the facts of the run.
 */
public final class Diagnoser {
    /** Characters left for the belief and the decision, after the opening sentence. */
    private static final int ROOM = 275;

    private final Trace trace;
    private final Map<Belief, List<String>> predictions;
    private final Departure departure;
    private final WrongLines wrongLines;
    private final @Nullable Rule topic;

    private Diagnoser(Trace trace, List<String> guess, int asked, @Nullable Rule topic) {
        this.trace = trace;
        var lines = new Lines(trace);
        int count = asked < trace.output().size() ? asked : lines.all().size();
        this.departure = new Departure(lines.all(), count, lines.spread(guess));
        this.wrongLines = new WrongLines(trace, departure);
        this.predictions = Predictions.of(trace, lines.all(), count);
        this.topic = topic;
    }

    /**
     * Diagnoses a wrong guess, whose items are spelled as the trace spells them wherever the two mean the same.
     *
     * @param asked how many items were asked for
     * @param topic the question's own rule, which wins where two beliefs fit equally well
     */
    public static Diagnosis diagnose(Trace trace, List<String> guess, int asked, @Nullable Rule topic) {
        var diagnoser = new Diagnoser(trace, guess, asked, topic);
        Finding finding = diagnoser.find();
        List<String> chains = diagnoser.departure.concerned().stream()
                .map(line -> Causes.brief(trace, line))
                .toList();
        return new Diagnosis(finding.rule(), finding.step(), finding.why(), chains);
    }

    private Finding find() {

        Optional<Belief> belief = bestFit();
        Optional<Output> due = departure.due();
        Optional<Output> early = departure.early();
        Optional<Finding> byValue =
                departure.hasSameLines() || belief.filter(this::fitsWholly).isPresent()
                        ? Optional.empty()
                        : wrongLines.race();
        if (byValue.isPresent()) return byValue.get();
        if (due.isPresent() && early.isPresent()) return swapped(due.get(), early.get(), belief);
        if (due.isPresent() && departure.leavesOut()) {
            Output line = due.get();
            return belief.map(held -> Finding.at(
                            trace,
                            line.place().moment(),
                            held.rule(),
                            "You left out %s. %s %s"
                                    .formatted(quote(line.text()), wouldBeRight(held), held.correction())))
                    .orElseGet(() -> wrongLines.leftOut(line));
        }
        return wrongLines.unexpected();
    }

    private Finding swapped(Output due, Output early, Optional<Belief> belief) {
        String opening = "You put %s before %s.".formatted(quote(early.text()), quote(due.text()));
        var fork = new Fork(trace, due.place(), early.place());
        Ordering ordering = Ordering.of(trace, due, early);
        Optional<Finding> starvation = fork.starvation()
                .filter(found ->
                        belief.map(Belief::rule).filter(rule -> rule == topic).isEmpty());
        if (starvation.isPresent()) return starvation.get().after(opening);
        if (belief.isPresent()) return byBelief(belief.get(), ordering).after(opening);
        Rule rule = fork.rule();
        return new Finding(rule, ordering.step(), ordering.why() + (rule == null ? WrongLines.SLIP : ""))
                .after(opening);
    }

    /** The belief, what is true instead, and the decision in this run if there is room for it. */
    static Finding byBelief(Belief belief, Ordering ordering) {
        String general = wouldBeRight(belief) + " " + belief.correction();
        String why = ordering.why();
        if (general.endsWith(":")) why = why.replaceFirst("^The ", "the ");
        else if (general.length() + why.length() > ROOM) return new Finding(belief.rule(), ordering.step(), general);
        return new Finding(belief.rule(), ordering.step(), general + " " + why);
    }

    private static String wouldBeRight(Belief belief) {
        return "That would be right if " + belief.premise() + ".";
    }

    /** Of the beliefs that make the guess's first mistake, the one that accounts for most of the rest. */
    private Optional<Belief> bestFit() {
        return predictions.entrySet().stream()
                .filter(entry -> departure.isSharedBy(entry.getValue()))
                .map(Map.Entry::getKey)
                .min(Comparator.comparingDouble((Belief belief) -> -fit(belief))
                        .thenComparing(belief -> belief.rule() != topic));
    }

    private boolean fitsWholly(Belief belief) {
        return fit(belief) == 1;
    }

    private double fit(Belief belief) {
        return Sequences.likeness(departure.guess(), predictions.getOrDefault(belief, List.of()));
    }
}
