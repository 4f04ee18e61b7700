package trainer.quizzes.diagnose;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trainer.engine.trace.Rule;
import trainer.quizzes.Questions;
import trainer.quizzes.grade.Grader;
import trainer.quizzes.grade.TypedAnswer;
import trainer.quizzes.grade.Verdict;
import trainer.quizzes.round.Round;

/**
 * Snippets, each under a line {@code === RULE: GUESS} with the answer of someone who holds that rule's false belief and
 * no other. The diagnosis is not told the rule.
 */
class PairsTest {
    private record Pair(Rule rule, String guess, String code) {
        static Pair parse(String text) {
            String[] parts = text.split("\\R", 2);
            String[] heading = parts[0].split(": ", 2);
            return new Pair(Rule.withId(heading[0]).orElseThrow(), heading[1], parts[1]);
        }

        boolean isTraced() {
            Round round = Questions.round(code);
            assertThat(round.question().rule()).isNull();
            List<String> items = round.form() == Round.Form.ORDER
                    ? TypedAnswer.items(round, guess)
                    : ((TypedAnswer.Read) TypedAnswer.read(round, guess)).items();
            Verdict verdict = Grader.grade(round, items);
            assertThat(verdict.correct()).as("%s is a wrong guess", this).isFalse();
            return verdict.diagnosis().rule() == rule;
        }
    }

    @ParameterizedTest
    @CsvSource({"plain.txt, 3", "articles.txt, 2"})
    void nineteenInTwentyAreTracedToTheirRule(String file, long forEachRule) throws IOException {
        List<Pair> pairs = read(file);
        assertThat(pairs.stream().collect(groupingBy(Pair::rule, counting())))
                .containsOnlyKeys(Rule.values())
                .allSatisfy((rule, count) -> assertThat(count).isGreaterThanOrEqualTo(forEachRule));
        assertThat(pairs.stream().filter(pair -> !pair.isTraced()).toList())
                .hasSizeLessThanOrEqualTo(pairs.size() / 20);
    }

    private static List<Pair> read(String file) throws IOException {
        try (var stream = PairsTest.class.getResourceAsStream("/pairs/" + file)) {
            String[] texts = new String(stream.readAllBytes(), UTF_8).split("(?m)^=== ", -1);
            return Arrays.stream(texts).skip(1).map(Pair::parse).toList();
        }
    }
}
