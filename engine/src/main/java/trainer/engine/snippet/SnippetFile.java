package trainer.engine.snippet;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;

/**
 * The text of a snippet's file, as it was saved.
 *
 * @param name the path as given, or what to call the stream
 */
public record SnippetFile(String name, String text) {
    private static final String NOT_UTF_8 = "it is not UTF-8 text. Save it again with the encoding UTF-8";

    public static SnippetFile read(Path file) throws UnreadableSnippet {
        String name = file.toString();
        if (Files.isDirectory(file)) throw new UnreadableSnippet(name, "it is a folder, not a file");
        try (InputStream bytes = Files.newInputStream(file)) {
            return read(name, bytes);
        } catch (IOException failure) {
            throw new UnreadableSnippet(name, cause(failure));
        }
    }

    public static SnippetFile read(String name, InputStream input) throws UnreadableSnippet {
        try {
            byte[] bytes = input.readNBytes(Snippet.MAX_BYTES + 1);
            if (bytes.length > Snippet.MAX_BYTES) throw UnreadableSnippet.tooLong(name);
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            // UTF-16 without a byte-order mark decodes, but to text that is half zeros.
            if (text.indexOf('\0') >= 0) throw new UnreadableSnippet(name, "it holds NUL bytes, so " + NOT_UTF_8);
            return new SnippetFile(name, text);
        } catch (IOException failure) {
            throw new UnreadableSnippet(name, cause(failure));
        }
    }

    public Snippet snippet() {
        Snippet snippet = Snippet.of(text);
        return name.toLowerCase(Locale.ROOT).endsWith(".mjs") ? snippet.asModule() : snippet;
    }

    private static String cause(IOException failure) {
        if (failure instanceof CharacterCodingException) return NOT_UTF_8;
        if (failure instanceof NoSuchFileException) return "there is no such file";
        if (failure instanceof AccessDeniedException) return "permission is denied";
        return String.valueOf(
                failure instanceof FileSystemException system ? system.getReason() : failure.getMessage());
    }
}
