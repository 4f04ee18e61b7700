package trainer.quizzes.grade;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trainer.engine.orders.Orders;
import trainer.engine.orders.Outcome;
import trainer.engine.trace.Output;
import trainer.engine.trace.Trace;
import trainer.quizzes.diagnose.Diagnoser;
import trainer.quizzes.diagnose.Lines;
import trainer.quizzes.diagnose.Sequences;
import trainer.quizzes.round.Round;

/** Marks a predicted print order against the nearest order that is possible. */
final class OrderGrader {
    private OrderGrader() {}

    private record Match(Outcome outcome, List<String> guess, List<String> expected, double credit) {}

    static Verdict grade(Round round, List<String> typed) {
        Labels labels = labels(round);
        List<String> guess = new Lines(round.trace())
                .asPrinted(typed.stream()
                        .map(item -> labels.find(item).orElse(item.strip()))
                        .toList());
        List<Match> matches = round.orders().outcomes().stream()
                .map(outcome -> match(round, outcome, guess))
                .toList();
        double credit = matches.stream().mapToDouble(Match::credit).max().orElseThrow();
        // The first mistake is where the last possible order leaves the guess, and not where it loses a race.
        Match nearest = Collections.max(
                matches,
                Comparator.comparingInt((Match match) -> Sequences.commonPrefix(match.guess(), match.expected()))
                        .thenComparingDouble(Match::credit));
        Trace trace = Grader.traceOf(round, nearest.outcome());
        boolean correct = credit == 1;
        return new Verdict(
                nearest.guess(),
                false,
                nearest.expected(),
                credit,
                trace,
                correct
                        ? null
                        : Diagnoser.diagnose(
                                trace,
                                nearest.guess(),
                                nearest.expected().size(),
                                round.question().rule()),
                note(round.orders(), nearest.outcome()));
    }

    /** What is offered, and whatever else is printed past the part that is asked for. */
    static Labels labels(Round round) {
        Stream<String> printed = round.orders().outcomes().stream().flatMap(outcome -> outcome.items().stream());
        return new Labels(Stream.concat(round.options().stream(), printed).toList());
    }

    /** The items to predict. Someone who goes on past the first ten is marked on all that they gave. */
    static List<String> asked(Round round, Outcome outcome, int given) {
        int count = round.firstItemsOnly() ? Math.max(Round.FIRST_ITEMS, given) : Round.MAX_ITEMS;
        return outcome.output().stream().limit(count).map(Output::text).toList();
    }

    private static Match match(Round round, Outcome outcome, List<String> guess) {
        List<String> expected = asked(round, outcome, guess.size());
        // Two labels may differ only in quotes or spaces, and then either stands for the other.
        var spelled = new ArrayList<>(guess);
        for (int i = 0; i < Math.min(guess.size(), expected.size()); i++) {
            if (Labels.key(guess.get(i)).equals(Labels.key(expected.get(i)))) spelled.set(i, expected.get(i));
        }
        return new Match(outcome, List.copyOf(spelled), expected, Sequences.likeness(spelled, expected));
    }

    private static @Nullable String note(Orders orders, Outcome shown) {
        var sentences = new ArrayList<String>();
        int count = orders.outcomes().size();
        if (count > 1) {
            sentences.add("This snippet can print in " + (orders.complete() ? "" : "at least ") + count
                    + " orders, and any of them is right.");
        }
        if (!orders.complete() && !shown.ending().end().neverEnds()) {
            sentences.add("It has too many schedules to try them all, so there may be other orders.");
        }
        if (shown.ending().end().neverEnds())
            sentences.add(String.valueOf(shown.ending().message()));
        return sentences.isEmpty() ? null : String.join(" ", sentences);
    }
}
