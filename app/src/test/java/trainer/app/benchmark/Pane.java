package trainer.app.benchmark;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A shell in tmux's control mode, which reports output as it comes, so that timing it takes no polling. */
final class Pane implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final int QUIET_MILLIS = 40;

    private final Process tmux;
    private final PrintWriter commands;
    private final BlockingQueue<String> replies = new LinkedBlockingQueue<>();
    /** When each piece of output came, in nanoseconds. */
    private final BlockingQueue<Long> outputs = new LinkedBlockingQueue<>();

    Pane(int width, int height) throws IOException, InterruptedException {
        String socket = "trainer-benchmark-" + UUID.randomUUID();
        tmux = new ProcessBuilder("tmux", "-u", "-L", socket, "-f", "/dev/null", "-C", "new-session", "sh").start();
        commands = new PrintWriter(tmux.getOutputStream(), true, StandardCharsets.UTF_8);
        new Thread(this::listen).start();
        replies.take();
        ask("refresh-client -C " + width + "x" + height);
    }

    private void listen() {
        var reply = new StringBuilder();
        tmux.inputReader(StandardCharsets.UTF_8).lines().forEach(line -> {
            if (line.startsWith("%output")) outputs.add(System.nanoTime());
            else if (line.startsWith("%begin")) reply.setLength(0);
            else if (line.startsWith("%end") || line.startsWith("%error")) replies.add(reply.toString());
            else reply.append(line).append('\n');
        });
    }

    private String ask(String command) throws InterruptedException {
        commands.println(command);
        return replies.take();
    }

    /** Runs a shell command, and returns the milliseconds until the screen matches a pattern. */
    double enter(String command, String pattern) throws InterruptedException {
        ask("send-keys -l \"clear; " + command + "\"");
        return press("Enter", pattern);
    }

    /** Presses a key, and returns the milliseconds until the screen matches a pattern. */
    double press(String key, String pattern) throws InterruptedException {
        long start = send(key);
        while (true) {
            long drawn = nextOutput(start, pattern);
            if (outputs.isEmpty() && Pattern.compile(pattern).matcher(screen()).find()) return (drawn - start) / 1e6;
        }
    }

    /** Presses a key that changes the screen, and returns the milliseconds until its frame starts to arrive. */
    double press(String key) throws InterruptedException {
        while (outputs.poll(QUIET_MILLIS, TimeUnit.MILLISECONDS) != null) outputs.clear();
        long start = send(key);
        return (nextOutput(start, "a frame after " + key) - start) / 1e6;
    }

    private long send(String key) throws InterruptedException {
        outputs.clear();
        long start = System.nanoTime();
        ask("send-keys " + key);
        return start;
    }

    private long nextOutput(long start, String expected) throws InterruptedException {
        Long time = outputs.poll(start + PATIENCE.toNanos() - System.nanoTime(), TimeUnit.NANOSECONDS);
        if (time == null) throw new IllegalStateException("Waited for " + expected + ", and saw\n" + screen());
        return time;
    }

    String screen() throws InterruptedException {
        return ask("capture-pane -p");
    }

    /** The program that the shell is running. */
    ProcessHandle program() throws InterruptedException {
        long shell = Long.parseLong(ask("display-message -p '#{pane_pid}'").strip());
        return ProcessHandle.of(shell).orElseThrow().children().findFirst().orElseThrow();
    }

    @Override
    public void close() {
        commands.println("kill-server");
        tmux.onExit().join();
    }
}
