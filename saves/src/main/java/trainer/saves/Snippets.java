package trainer.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The snippets that a learner has named, and the playground's draft. */
public final class Snippets {
    /** File systems allow 255 bytes. */
    private static final int MAX_FILE_NAME = 240;

    private static final String SUFFIX = ".js";
    private static final Pattern OWN_FILE = Pattern.compile("(?:[\\w. -]|%[0-9A-F]{2})++(?<=.\\.js)");

    private final Path folder;
    private final Path draft;

    Snippets(Path home) {
        folder = home.resolve("snippets");
        draft = home.resolve("draft.js");
    }

    /** In alphabetical order. */
    public List<String> names() throws SaveException {
        if (!Files.isDirectory(folder)) return List.of();
        try (var files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(OWN_FILE.asMatchPredicate())
                    .map(file -> URLDecoder.decode(file.substring(0, file.length() - SUFFIX.length()), UTF_8))
                    .sorted(String.CASE_INSENSITIVE_ORDER)
                    .toList();
        } catch (IOException failure) {
            throw new SaveException("list the snippets in", folder, failure);
        }
    }

    public String load(String name) throws SaveException {
        return read(fileFor(name));
    }

    /** Replaces any snippet of that name. */
    public void save(String name, String text) throws SaveException {
        write(fileFor(name), text);
    }

    public Optional<String> draft() throws SaveException {
        return Files.exists(draft) ? Optional.of(read(draft)) : Optional.empty();
    }

    public void saveDraft(String text) throws SaveException {
        write(draft, text);
    }

    /** Percent-encoded, so that any name is one plain file in this folder, whatever the locale. */
    private Path fileFor(String name) throws SaveException {
        if (name.isBlank()) throw new SaveException("A snippet needs a name.");
        String encoded = URLEncoder.encode(name, UTF_8).replace("*", "%2A").replace('+', ' ');
        if (encoded.length() > MAX_FILE_NAME) throw new SaveException("That name is too long.");
        return folder.resolve(encoded + SUFFIX);
    }

    private static String read(Path file) throws SaveException {
        try {
            return Files.readString(file);
        } catch (IOException failure) {
            throw new SaveException("read", file, failure);
        }
    }

    private static void write(Path file, String text) throws SaveException {
        try {
            AtomicFile.write(file, text);
        } catch (IOException failure) {
            throw new SaveException("save", file, failure);
        }
    }
}
