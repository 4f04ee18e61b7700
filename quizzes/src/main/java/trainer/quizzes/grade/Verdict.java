package trainer.quizzes.grade;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trainer.engine.trace.Trace;
import trainer.quizzes.diagnose.Diagnosis;
import trainer.quizzes.diagnose.Sequences;

/**
 * How an answer stands against the truth.
 *
 * @param guess spelled as the program spells it; empty if the learner gave up
 * @param expected the right answer nearest to the guess
 * @param credit from 0 to 1, and 1 only for a right answer
 * @param trace the run to replay: the one that gives {@code expected}
 * @param diagnosis for a wrong answer that was not given up
 * @param note what may be said only afterwards, such as that there are several orders
 */
public record Verdict(
        List<String> guess,
        boolean gaveUp,
        List<String> expected,
        double credit,
        Trace trace,
        @Nullable Diagnosis diagnosis,
        @Nullable String note) {

    public boolean correct() {
        return credit == 1;
    }

    /** The first index at which the guess and the right answer differ, or their size if they never do. */
    public int firstDifference() {
        return Sequences.commonPrefix(guess, expected);
    }

    /** How many items of the guess stand in the right order. */
    public int inOrder() {
        return Sequences.commonSubsequence(guess, expected);
    }
}
