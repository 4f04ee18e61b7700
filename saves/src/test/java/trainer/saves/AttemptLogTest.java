package trainer.saves;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AttemptLogTest {
    private static final Attempt FIRST = Appender.attempt("s", 0);
    private static final Attempt SECOND = Appender.attempt("s", 1);
    private static final Attempt THIRD = Appender.attempt("s", 2);

    @TempDir
    Path home;

    /** As a trainer that has just started would see it. */
    private AttemptLog log() {
        return Saves.at(home).attempts();
    }

    private Path file() {
        return home.resolve("attempts.jsonl");
    }

    @Test
    void readsBackWhatWasAppended() throws Exception {
        log().append(FIRST);
        log().append(SECOND);
        assertThat(log().read().attempts()).containsExactly(FIRST, SECOND);
        assertThat(log().read().notices()).isEmpty();
    }

    @Test
    void readingCreatesNothing() {
        assertThat(Saves.at(home.resolve("new")).attempts().read().notices()).isEmpty();
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void aLastLineTornAtAnyByteCostsNoOtherAnswer() throws Exception {
        log().append(FIRST);
        int start = (int) Files.size(file());
        log().append(SECOND);
        byte[] whole = Files.readAllBytes(file());
        for (int length = start + 1; length < whole.length - 1; length++) {
            Files.write(file(), Arrays.copyOf(whole, length));
            log().append(THIRD);
            AttemptLog.Contents contents = log().read();
            assertThat(contents.attempts()).containsExactly(FIRST, THIRD);
            assertThat(contents.notices()).singleElement().asString().startsWith("Line 2 of");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"junk", "\0\0\0", "\u00ff\u00fe", "null", "[]", "{}", "7", "{\"v\":1}", "{\"v\":\"x\"}"})
    void aDamagedLineIsNamedSkippedAndKept(String damage) throws Exception {
        log().append(FIRST);
        Files.writeString(file(), damage + "\n", ISO_8859_1, APPEND);
        log().append(SECOND);
        assertThat(log().read().attempts()).containsExactly(FIRST, SECOND);
        assertThat(log().read().notices()).singleElement().asString().startsWith("Line 2 of");
        assertThat(Files.readString(file(), ISO_8859_1)).contains("\n" + damage + "\n");
    }

    @Test
    void opensALogThatAWindowsEditorSaved() throws Exception {
        log().append(FIRST);
        log().append(SECOND);
        Files.writeString(file(), "\uFEFF" + Files.readString(file()).replace("\n", "\r\n"));
        assertThat(log().read().attempts()).containsExactly(FIRST, SECOND);
    }

    @Test
    void leavesANewerVersionsLogUntouchedEvenIfItTurnsUpMidSitting() throws Exception {
        AttemptLog running = log();
        running.append(FIRST);
        Files.writeString(file(), "{\"v\":2,\"shape\":\"unknown\"}\n", APPEND);
        byte[] before = Files.readAllBytes(file());
        for (AttemptLog log : new AttemptLog[] {running, running, log()}) {
            assertThatThrownBy(() -> log.append(SECOND)).hasMessageContaining("newer version");
        }
        assertThat(file()).hasBinaryContent(before);
        assertThat(log().read().attempts()).containsExactly(FIRST);
        assertThat(log().read().notices()).singleElement().asString().contains("newer version");
    }

    @Test
    void aReadOnlyLogIsStillReadAndItsUnsavedAnswersFollowLater() throws Exception {
        AttemptLog log = log();
        log.append(FIRST);
        file().toFile().setWritable(false);
        assumeFalse(Files.isWritable(file()), "this user may write anything");
        assertThatThrownBy(() -> log.append(SECOND)).hasMessageContainingAll(file().toString(), "permission denied");
        assertThat(log().read().attempts()).containsExactly(FIRST);
        file().toFile().setWritable(true);
        log.append(THIRD);
        assertThat(log().read().attempts()).containsExactly(FIRST, SECOND, THIRD);
    }

    @Test
    void anAnswerThatCouldNotBeSavedStillCountsAndGoesInWithTheNext() throws Exception {
        Path blocked = Files.createFile(home.resolve("blocked"));
        AttemptLog log = Saves.at(blocked).attempts();
        assertThatThrownBy(() -> log.append(FIRST)).hasMessageContaining("a file stands where a folder should be");
        assertThat(log.read().attempts()).containsExactly(FIRST);
        Files.delete(blocked);
        log.append(SECOND);
        assertThat(Saves.at(blocked).attempts().read().attempts()).containsExactly(FIRST, SECOND);
    }
}
