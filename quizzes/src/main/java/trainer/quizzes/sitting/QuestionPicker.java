package trainer.quizzes.sitting;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import trainer.engine.trace.Rule;
import trainer.quizzes.bank.Question;
import trainer.quizzes.progress.Progress;

/** Which question to ask on a rule. People remember snippets, so one that they have seen is the last resort. */
final class QuestionPicker {
    private QuestionPicker() {}

    static Optional<Question> pick(List<Question> bank, Rule rule, Progress progress, long seed) {
        int level =
                Math.min(Question.HARD, Question.EASY + progress.standing(rule).run());
        Map<String, Integer> lastAsked = progress.lastAsked();
        var written = new ArrayList<>(
                bank.stream().filter(question -> question.rule() == rule).toList());
        Collections.shuffle(written, new Random(seed));
        Optional<Question> unseen = written.stream()
                .filter(question -> !lastAsked.containsKey(question.snippet().code()))
                .min(Comparator.comparingInt(question -> Math.abs(question.level() - level)));
        return unseen.or(() -> written.stream()
                .min(Comparator.comparingInt(
                        question -> lastAsked.getOrDefault(question.snippet().code(), 0))));
    }
}
