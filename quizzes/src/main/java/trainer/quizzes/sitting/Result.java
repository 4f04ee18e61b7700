package trainer.quizzes.sitting;

import trainer.quizzes.grade.Verdict;
import trainer.quizzes.round.Round;
import trainer.saves.Attempt;

/** A round that has been answered. */
public record Result(Round round, Verdict verdict, Attempt attempt) {
    public int points() {
        return attempt.points();
    }
}
