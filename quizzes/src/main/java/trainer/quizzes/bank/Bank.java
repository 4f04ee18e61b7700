package trainer.quizzes.bank;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import trainer.engine.snippet.SnippetFile;
import trainer.engine.snippet.UnreadableSnippet;

/**
 * A folder of questions, in file order.
 *
 * @param unreadable the files that are not text that we can use
 */
public record Bank(List<QuestionFile> files, List<Problem> unreadable) {
    private static final Pattern SCRIPT = Pattern.compile("(?i).*\\.[mc]?js");
    private static final Pattern DIGITS = Pattern.compile("\\d+");

    /** Reads the jar, so call it off the screen's thread, and keep the result. */
    public static synchronized Bank builtIn() {
        var uri = URI.create(Objects.requireNonNull(Bank.class.getResource("/trainer/quizzes/questions"))
                .toString());
        try {
            if (!uri.getScheme().equals("jar")) return load(Path.of(uri));
            try (var jar = FileSystems.newFileSystem(uri, Map.of())) {
                return load(jar.provider().getPath(uri));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static Bank load(Path folder) throws IOException {
        var files = new ArrayList<QuestionFile>();
        var unreadable = new ArrayList<Problem>();
        for (String name : names(folder.toRealPath())) {
            try {
                files.add(QuestionFile.parse(
                        name, SnippetFile.read(folder.resolve(name)).snippet()));
            } catch (UnreadableSnippet failure) {
                unreadable.add(new Problem(name, 1, String.valueOf(failure.getMessage())));
            }
        }
        return new Bank(List.copyOf(files), List.copyOf(unreadable));
    }

    public List<Question> questions() {
        return files.stream().map(QuestionFile::question).toList();
    }

    private static List<String> names(Path folder) throws IOException {
        try (var paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile)
                    .map(path -> folder.relativize(path)
                            .toString()
                            .replace(path.getFileSystem().getSeparator(), "/"))
                    .filter(SCRIPT.asMatchPredicate())
                    .filter(name -> !("/" + name).contains("/.") && !name.contains("node_modules/"))
                    .sorted(Comparator.comparing(Bank::sortKey, String.CASE_INSENSITIVE_ORDER)
                            .thenComparing(Comparator.naturalOrder()))
                    .toList();
        } catch (UncheckedIOException failure) {
            throw new IOException(failure.getMessage(), failure);
        }
    }

    /** Pads numbers, so that 2.js comes before 10.js as it does in a file manager. */
    private static String sortKey(String name) {
        return DIGITS.matcher(name)
                .replaceAll(digits -> String.format("%20s", digits.group()).replace(' ', '0'));
    }
}
