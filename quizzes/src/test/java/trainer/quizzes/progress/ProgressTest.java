package trainer.quizzes.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static trainer.engine.trace.Rule.PHASES;
import static trainer.engine.trace.Rule.QUEUE_ORDER;
import static trainer.quizzes.Questions.attempt;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;
import trainer.engine.trace.Rule;
import trainer.quizzes.progress.Standing.Level;
import trainer.saves.Attempt;

class ProgressTest {
    private static Instant day(int number) {
        return Instant.parse("2030-01-01T23:00:00Z").plus(Duration.ofDays(number));
    }

    private static Attempt right(int day) {
        return attempt(day(day), "review", PHASES, true, null);
    }

    private static Attempt wrong(int day, Rule mistake) {
        return attempt(day(day), "review", PHASES, false, mistake);
    }

    private static Standing phases(Attempt... attempts) {
        return Progress.of(List.of(attempts)).standing(PHASES);
    }

    private static Report report(int today, Attempt... attempts) {
        return Report.of(Progress.of(List.of(attempts)), day(today), ZoneOffset.UTC);
    }

    @Test
    void aMistakeCountsAgainstTheRuleThatItsDiagnosisNames() {
        Progress progress = Progress.of(List.of(wrong(0, QUEUE_ORDER)));
        assertThat(progress.standing(QUEUE_ORDER).level()).isEqualTo(Level.MISSED);
        assertThat(progress.standing(PHASES).wrong()).isZero();
    }

    @Test
    void slipsAndPastedSnippetsChangeNoStanding() {
        Attempt pasted = attempt(day(0), "pasted", PHASES, false, PHASES);
        assertThat(Progress.of(List.of(wrong(0, null), pasted)).standings())
                .allMatch(each -> each.level() == Level.NEW);
        assertThat(report(0, pasted).answers()).isZero();
    }

    @Test
    void aRuleBecomesSolidOnlyWithGapsBetweenAnswers() {
        assertThat(phases(right(0), right(0), right(0), right(1)).level()).isEqualTo(Level.LEARNING);
        assertThat(phases(right(0), right(3)).level()).isEqualTo(Level.SOLID);
        assertThat(phases(right(0), right(3), wrong(4, PHASES)).level()).isEqualTo(Level.MISSED);
    }

    @Test
    void aMissedRuleIsDueTheNextDayEvenIfItWasPutRight() {
        assertThat(report(0, wrong(0, PHASES), right(0)).due()).isEmpty();
        assertThat(report(1, wrong(0, PHASES), right(0)).due()).containsExactly(PHASES);
        assertThat(report(1, right(0)).due()).isEmpty();
    }

    @Test
    void aMistakeStaysOpenUntilItsQuestionIsAnsweredRightly() {
        assertThat(Progress.of(List.of(right(0), wrong(1, null))).openMistakes())
                .containsExactly(wrong(1, null));
        assertThat(Progress.of(List.of(wrong(0, null))).with(right(1)).openMistakes())
                .isEmpty();
    }

    @Test
    void theDayStreakLastsUntilADayIsMissed() {
        assertThat(report(3, right(0), right(2), right(3)).dayStreak()).isEqualTo(2);
        assertThat(report(4, right(0), right(2), right(3)).dayStreak()).isEqualTo(2);
        assertThat(report(5, right(0), right(2), right(3)).dayStreak()).isZero();
    }

    @Test
    void daysAreTheLearnersOwn() {
        Report east = Report.of(Progress.of(List.of(right(0))), day(0), ZoneOffset.ofHours(2));
        assertThat(east.days().get(0).date()).hasToString("2030-01-02");
    }

    @Test
    void sumsUpSittingsDaysAndMistakes() {
        Report report =
                report(2, right(0), wrong(0, QUEUE_ORDER), right(1), right(1), wrong(2, PHASES), wrong(2, PHASES));
        assertThat(report.days()).extracting(Report.Day::accuracy).containsExactly(0.5, 1.0, 0.0);
        assertThat(report.bestScores()).extracting(Report.Score::points).containsExactly(200, 100);
        assertThat(report.frequentMistakes()).extracting(Standing::rule).containsExactly(PHASES, QUEUE_ORDER);
        assertThat(report.bestStreak()).isEqualTo(2);
    }
}
