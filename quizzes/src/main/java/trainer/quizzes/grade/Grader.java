package trainer.quizzes.grade;

import java.util.List;
import trainer.engine.Engine;
import trainer.engine.orders.Outcome;
import trainer.engine.trace.Trace;
import trainer.quizzes.round.Round;

/** Marks an answer against everything that the snippet can really do. */
public final class Grader {
    private Grader() {}

    /** Runs the engine if the answer is nearest to an order other than the usual one. */
    public static Verdict grade(Round round, List<String> guess) {
        return round.form() == Round.Form.ORDER ? OrderGrader.grade(round, guess) : ChoiceGrader.grade(round, guess);
    }

    public static Verdict giveUp(Round round) {
        List<String> right = round.form() == Round.Form.ORDER
                ? OrderGrader.asked(round, round.orders().outcomes().get(0), 0)
                : ChoiceGrader.truth(round, List.of()).answer();
        Verdict shown = grade(round, right);
        return new Verdict(List.of(), true, right, 0, shown.trace(), null, shown.note());
    }

    static Trace traceOf(Round round, Outcome outcome) {
        boolean usual =
                outcome.schedule().equals(round.orders().outcomes().get(0).schedule());
        return usual ? round.trace() : Engine.run(round.snippet(), outcome.schedule());
    }
}
