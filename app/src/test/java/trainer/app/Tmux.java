package trainer.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;

/** A shell in an 80x24 tmux of its own, for playing the built jar as a user does. */
public final class Tmux implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(90);
    private static final int POLL_MILLIS = 50;
    private static final String PROMPT = "ready>";

    private final String socket = "trainer-test-" + UUID.randomUUID();

    /** Skips the test if there is no tmux, except on CI. */
    public Tmux() throws IOException, InterruptedException {
        assumeTrue(isInstalled() || "true".equals(System.getenv("CI")), "tmux is not installed");
        run(
                "-f",
                "/dev/null",
                "new-session",
                "-d",
                "-x",
                "80",
                "-y",
                "24",
                "env PS1='" + PROMPT + " ' bash --norc --noprofile");
    }

    /** The shell command that starts the built jar with its saves in a folder. */
    public static String trainer(Path home) {
        return "env TRAINER_HOME=%s %s -jar %s".formatted(quoted(home), quoted(Jar.JAVA), quoted(Jar.FILE));
    }

    public static String quoted(Object word) {
        return "'" + word.toString().replace("'", "'\\''") + "'";
    }

    /** Types some text and presses Enter. */
    public Tmux enter(String text) throws IOException, InterruptedException {
        run("send-keys", "-l", text);
        return press("Enter");
    }

    /** Keys by tmux's names: {@code Right}, {@code C-d}, {@code F2}. */
    public Tmux press(String... keys) throws IOException, InterruptedException {
        for (String key : keys) run("send-keys", key);
        return this;
    }

    public Tmux paste(String text) throws IOException, InterruptedException {
        run("set-buffer", text);
        run("paste-buffer", "-p");
        return this;
    }

    /** Waits until the screen shows some text. */
    public Tmux sees(String text) throws IOException, InterruptedException {
        assertThat(await(screen -> screen.contains(text))).contains(text);
        return this;
    }

    /** Waits until the shell has the terminal again. */
    public Tmux seesPrompt() throws IOException, InterruptedException {
        assertThat(await(screen -> screen.strip().endsWith(PROMPT)).strip()).endsWith(PROMPT);
        return this;
    }

    private String await(Predicate<String> expected) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!expected.test(screen()) && Instant.now().isBefore(deadline)) Thread.sleep(POLL_MILLIS);
        return screen();
    }

    public String screen() throws IOException, InterruptedException {
        return run("capture-pane", "-p");
    }

    /** Runs a tmux command, and returns what it prints. */
    public String run(String... arguments) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of("tmux", "-u", "-L", socket));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    @Override
    public void close() throws IOException {
        new ProcessBuilder("tmux", "-L", socket, "kill-server").start().onExit().join();
    }

    private static boolean isInstalled() throws InterruptedException {
        try {
            return new ProcessBuilder("tmux", "-V").start().waitFor() == 0;
        } catch (IOException missing) {
            return false;
        }
    }
}
