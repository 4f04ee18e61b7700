package trainer.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Writes files that the learner has named, wherever they are. */
public final class OwnFiles {
    private OwnFiles() {}

    /** A file that exists keeps its permissions, and a link to it stays a link. */
    public static void write(Path file, String text) throws SaveException {
        try {
            if (!Files.exists(file)) Files.write(file, text.getBytes(UTF_8));
            else if (!Files.isRegularFile(file)) throw new IOException("it is not a plain file");
            else if (!Files.isWritable(file)) throw new AccessDeniedException(file.toString());
            else AtomicFile.write(file.toRealPath(), text);
        } catch (NoSuchFileException failure) {
            throw new SaveException("save", file, new IOException("there is no such folder", failure));
        } catch (IOException failure) {
            throw new SaveException("save", file, failure);
        }
    }
}
