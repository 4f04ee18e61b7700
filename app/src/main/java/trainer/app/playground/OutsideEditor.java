package trainer.app.playground;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import trainer.engine.snippet.SnippetFile;

/** The user's own editor, on a copy of the text. */
final class OutsideEditor {
    private static final boolean WINDOWS = File.separatorChar == '\\';

    private OutsideEditor() {}

    /** Returns the text as it was left. Needs the terminal. */
    static String edit(String text) throws IOException, InterruptedException {
        String editor = Stream.of("VISUAL", "EDITOR")
                .map(name -> System.getenv().getOrDefault(name, ""))
                .filter(command -> !command.isBlank())
                .findFirst()
                .orElse(WINDOWS ? "notepad" : "vi");
        Path copy = Files.write(Files.createTempFile("snippet", ".js"), text.getBytes(StandardCharsets.UTF_8));
        // Through a shell, as Git does, since the variable may hold arguments.
        List<String> command = WINDOWS
                ? List.of("cmd", "/s", "/c", "\"" + editor + " \"" + copy + "\"\"")
                : List.of("sh", "-c", editor + " \"$1\"", "sh", copy.toString());
        int status = new ProcessBuilder(command).inheritIO().start().waitFor();
        // A copy that cannot be read back is left where the message says it is.
        String edited = Act.attempt(() -> SnippetFile.read(copy).text());
        Files.delete(copy);
        if (status == 0 || !edited.equals(text)) return edited;
        throw new IOException(
                "The editor “" + editor + "” ended with status " + status + ". VISUAL or EDITOR names the one to use.");
    }
}
