package trainer.engine.random;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import trainer.engine.snippet.Snippet;

/** Runs snippets on the real Node, each in a process of its own or one after another in a shared one. */
final class RealNode implements AutoCloseable {
    private static final String BINARY = System.getProperty("node.binary", "node");
    private static final Path RUNNER = Path.of("src/test/resources/trainer/engine/random/one-after-another.cjs");
    private static final String EXIT = "exit ";

    private final Path folder;
    private final Process shared;
    private final BufferedReader replies;

    record Printed(List<String> stdout, int exitCode) {}

    /** A run that is under way. */
    interface Running {
        Printed await() throws IOException, InterruptedException;
    }

    RealNode() throws IOException {
        folder = Files.createTempDirectory("real-node");
        shared = start(RUNNER.toString(), folder.resolve("snippet.cjs").toString());
        replies = shared.inputReader(UTF_8);
    }

    static boolean isInstalled() {
        try {
            return start("--version").onExit().join().exitValue() == 0;
        } catch (IOException missing) {
            return false;
        }
    }

    Running alone(Snippet snippet) throws IOException {
        Process process = start(write(snippet).toString());
        return () -> {
            try (BufferedReader stdout = process.inputReader(UTF_8)) {
                return new Printed(stdout.lines().toList(), process.waitFor());
            }
        };
    }

    /** For a script that leaves nothing behind: no listener for the exit, and nothing unref'd. */
    Running afterTheLast(Snippet snippet) throws IOException {
        write(snippet);
        shared.getOutputStream().write('\n');
        shared.getOutputStream().flush();
        return () -> {
            var stdout = new ArrayList<String>();
            String line = replies.readLine();
            for (; !line.startsWith(EXIT); line = replies.readLine()) stdout.add(line);
            return new Printed(stdout, Integer.parseInt(line.substring(EXIT.length())));
        };
    }

    @Override
    public void close() throws IOException {
        shared.destroyForcibly().onExit().join();
        Files.deleteIfExists(folder.resolve("snippet.cjs"));
        Files.deleteIfExists(folder.resolve("snippet.mjs"));
        Files.delete(folder);
    }

    private Path write(Snippet snippet) throws IOException {
        return Files.writeString(folder.resolve(snippet.module() ? "snippet.mjs" : "snippet.cjs"), snippet.code());
    }

    private static Process start(String... arguments) throws IOException {
        var command = new ProcessBuilder(BINARY).redirectError(ProcessBuilder.Redirect.DISCARD);
        command.command().addAll(List.of(arguments));
        command.environment().keySet().removeAll(List.of("FORCE_COLOR", "NODE_OPTIONS"));
        return command.start();
    }
}
