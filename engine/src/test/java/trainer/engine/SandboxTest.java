package trainer.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import trainer.engine.snippet.Host;
import trainer.engine.snippet.Snippet;
import trainer.engine.trace.Trace;

class SandboxTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void reachesNoJavaClass(Host host) {
        Trace trace = Engine.run(Snippet.of("""
                console.log(typeof Java, typeof Packages, typeof java, typeof Polyglot, typeof load, typeof host);
                console.log(typeof setTimeout.getClass, setTimeout.constructor === Function);""").on(host));

        assertThat(trace.items()).containsExactly("undefined ".repeat(6).strip(), "undefined true");
    }

    @Test
    void readsNoRealFile() throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.js"), "console.log('leaked')");
        for (String code : List.of(
                "console.log(require('fs').readFileSync(%s, 'utf8'))", "require(%s)", "import %s", "import(%s)")) {
            assertThat(node(code.formatted(quoted(secret))).items()).noneMatch(item -> item.contains("leaked"));
        }
    }

    @Test
    void writesNoRealFileAndStartsNoProcess() {
        Path made = folder.resolve("made");
        node("require('fs').writeFileSync(%s, 'x')".formatted(quoted(made)));
        node("require('child_process').execSync('touch ' + %s)".formatted(quoted(made)));

        assertThat(made).doesNotExist();
    }

    @Test
    void opensNoConnection() throws IOException {
        try (var server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String url = "'http://127.0.0.1:" + server.getLocalPort() + "/'";
            for (Host host : Host.values())
                Engine.run(Snippet.of("fetch(" + url + ")").on(host));
            node("require('http').get(" + url + ")");
            node("import " + url);

            server.setSoTimeout(50);
            assertThatThrownBy(server::accept).isInstanceOf(SocketTimeoutException.class);
        }
    }

    @Test
    void leavesNothingForTheNextRun() {
        node("globalThis.left = 1; Array.prototype.left = 1;");

        assertThat(node("console.log(typeof left, [].left)").items()).containsExactly("undefined undefined");
    }

    private static Trace node(String code) {
        return Engine.run(Snippet.of(code).on(Host.NODE));
    }

    private static String quoted(Path path) {
        return "'" + path.toString().replace("\\", "\\\\") + "'";
    }
}
