package trainer.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The log under real processes that race, die and run out of room. */
class ProcessesTest {
    private static final Attempt LATER = Appender.attempt("later", 0);

    @TempDir
    Path home;

    private static List<Attempt> attempts(String sitting, int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> Appender.attempt(sitting, number))
                .toList();
    }

    @Test
    void trainersAtOnceKeepEveryAnswer() throws Exception {
        List<String> sittings = List.of("one", "two", "three");
        var processes = new ArrayList<Process>();
        for (String sitting : sittings) processes.add(new ProcessBuilder(Appender.command(home, sitting, 300)).start());
        for (Process process : processes) assertThat(process.waitFor()).isZero();
        AttemptLog.Contents contents = Saves.at(home).attempts().read();
        assertThat(contents.notices()).isEmpty();
        for (String sitting : sittings) {
            assertThat(contents.attempts())
                    .filteredOn(attempt -> attempt.sitting().equals(sitting))
                    .isEqualTo(attempts(sitting, 300));
        }
    }

    @Test
    void aKilledTrainerKeepsWhatItSavedAndLeavesNoLock() throws Exception {
        Process process = new ProcessBuilder(Appender.command(home, "killed", 10_000)).start();
        assertThat(process.inputReader().lines().limit(50).count()).isEqualTo(50);
        process.destroyForcibly().waitFor();
        Saves.at(home).attempts().append(LATER);
        assertThat(Saves.at(home).attempts().read().attempts())
                .startsWith(attempts("killed", 50).toArray(Attempt[]::new))
                .endsWith(LATER);
    }

    /** A limit on file size cuts a write short just as a full disk does. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFullDiskLeavesNoHalfLine() throws Exception {
        var command = new ArrayList<>(List.of("sh", "-c", "ulimit -f 4 && exec \"$@\"", "sh"));
        command.addAll(Appender.command(home, "full", 100));
        List<String> said =
                new ProcessBuilder(command).start().inputReader().lines().toList();
        int saved = said.size() - 1;
        assertThat(saved).isPositive();
        assertThat(said.get(saved)).startsWith("Could not save this answer to");
        Saves.at(home).attempts().append(LATER);
        AttemptLog.Contents contents = Saves.at(home).attempts().read();
        assertThat(contents.notices()).isEmpty();
        assertThat(contents.attempts())
                .hasSize(saved + 1)
                .containsAll(attempts("full", saved))
                .endsWith(LATER);
    }
}
