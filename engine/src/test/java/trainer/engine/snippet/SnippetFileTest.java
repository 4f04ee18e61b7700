package trainer.engine.snippet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnippetFileTest {
    private static SnippetFile read(String name, String text, Charset encoding) throws UnreadableSnippet {
        return SnippetFile.read(name, new ByteArrayInputStream(text.getBytes(encoding)));
    }

    @Test
    void theExtensionMakesAModule() throws UnreadableSnippet {
        assertThat(read("a.mjs", "1", UTF_8).snippet().module()).isTrue();
        assertThat(read("a.js", "1", UTF_8).snippet().module()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISO-8859-1", "UTF-16", "UTF-16LE"})
    void anotherEncodingIsNamed(String encoding) {
        assertThatThrownBy(() -> read("a.js", encoding.startsWith("ISO") ? "'café'" : "1", Charset.forName(encoding)))
                .hasMessageContainingAll("a.js", "not UTF-8");
    }

    @Test
    void theLimitIsInBytes() throws UnreadableSnippet {
        String full = "é".repeat(Snippet.MAX_BYTES / 2);
        assertThat(read("a.js", full, UTF_8).text()).isEqualTo(full);
        assertThatThrownBy(() -> read("a.js", full + ";", UTF_8)).hasMessageContainingAll("a.js", "100 KB");
    }

    @Test
    void aMissingFileAndAFolderAreNamed(@TempDir Path folder) {
        assertThatThrownBy(() -> SnippetFile.read(folder.resolve("gone.js")))
                .hasMessageContainingAll("gone.js", "no such file");
        assertThatThrownBy(() -> SnippetFile.read(folder)).hasMessageContaining("folder");
    }
}
