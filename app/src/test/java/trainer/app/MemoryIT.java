package trainer.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MemoryIT {
    @Test
    void theNextSnippetRunsAfterAMemoryBombInASmallHeap(@TempDir Path folder) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var command =
                new ArrayList<>(List.of(java, "-Xmx256m", "-jar", System.getProperty("trainer.jar"), "run", "--json"));
        for (String code : List.of(
                "const all = []; while (true) all.push('x'.repeat(1e6).toUpperCase());",
                "try { new Array(1e9).fill(0.5); } catch { console.log('swallowed'); }",
                "console.log('still here');")) {
            command.add(Files.writeString(folder.resolve(command.size() + ".js"), code)
                    .toString());
        }

        Process trainer = new ProcessBuilder(command).redirectErrorStream(true).start();
        List<String> results = trainer.inputReader().lines().toList();

        assertThat(results).hasSize(3);
        assertThat(results.subList(0, 2)).allMatch(result -> result.contains("\"end\":\"limit\""));
        assertThat(results.get(0)).contains("memory");
        assertThat(results.get(2)).contains("[\"still here\"]", "\"end\":\"finished\"");
    }
}
