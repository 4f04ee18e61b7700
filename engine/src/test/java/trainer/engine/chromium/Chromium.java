package trainer.engine.chromium;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import trainer.engine.snippet.Snippet;

/** The {@code chromium} on the PATH, headless, with one tab that can reach nothing but the page it is given. */
final class Chromium implements AutoCloseable {
    private static final Path PAGE = Path.of("src/test/resources/trainer/engine/chromium/page.html");
    private static final Set<String> STDOUT = Set.of("log", "info", "debug");

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final Process process;
    private final DevTools browser;
    private final String address;
    private volatile String html = "";
    private volatile List<String> lines = new CopyOnWriteArrayList<>();
    private volatile CompletableFuture<Long> started = new CompletableFuture<>();
    private DevTools tab;
    private String tabId;

    record Point(Object x, Object y) {}

    Chromium(Path profile) throws IOException, InterruptedException {
        server.createContext("/", exchange -> {
            byte[] body = html.getBytes(UTF_8);
            exchange.getResponseHeaders().add("content-type", "text/html");
            exchange.getResponseHeaders().add("cache-control", "no-store");
            exchange.sendResponseHeaders(200, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        server.start();
        process = new ProcessBuilder(
                        "chromium",
                        "--headless",
                        // The sandbox does not start in a container, and the only pages are ours.
                        "--no-sandbox",
                        "--disable-gpu",
                        "--disable-dev-shm-usage",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-features=BackForwardCache,RenderDocument",
                        "--no-proxy-server",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                        "--remote-debugging-port=0",
                        "--user-data-dir=" + profile,
                        "about:blank")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        Path portFile = profile.resolve("DevToolsActivePort");
        while (process.isAlive()
                && (!Files.exists(portFile) || Files.readAllLines(portFile).size() < 2)) Thread.sleep(50);
        List<String> portAndPath = Files.readAllLines(portFile);
        address = "ws://127.0.0.1:" + portAndPath.get(0);
        browser = new DevTools(address + portAndPath.get(1), event -> {});
        openTab();
    }

    /** Returns as the snippet starts, with {@link System#nanoTime} of then. */
    long open(Snippet snippet) throws IOException {
        html = Files.readString(PAGE)
                .replace("TYPE", snippet.module() ? "module" : "text/javascript")
                .replace("SNIPPET", snippet.code());
        started = new CompletableFuture<>();
        tab.send(
                        "Page.navigate",
                        Map.of("url", "http://127.0.0.1:" + server.getAddress().getPort()))
                .join();
        return started.orTimeout(1, TimeUnit.MINUTES).join();
    }

    List<String> printed() {
        return List.copyOf(lines);
    }

    /** Near the element's corner, where no child of it lies. */
    Point find(String selector) throws IOException {
        String box = """
                new Promise((loaded) => (document.readyState === 'complete' ? loaded() : addEventListener('load', loaded)))
                  .then(() => document.querySelector(`%s`).getBoundingClientRect())
                  .then(({ x, y }) => [x + 3, y + 3])""";
        Map<?, ?> answer = tab.send(
                        "Runtime.evaluate",
                        Map.of("expression", box.formatted(selector), "returnByValue", true, "awaitPromise", true))
                .join();
        var point = (List<?>) ((Map<?, ?>) answer.get("result")).get("value");
        return new Point(point.get(0), point.get(1));
    }

    /** Does not wait for the page, which may be busy. */
    void mouse(String type, Point at) throws IOException {
        var unused = tab.send(
                "Input.dispatchMouseEvent",
                Map.of("type", type, "x", at.x, "y", at.y, "button", "left", "clickCount", 1));
    }

    /** The way out of a page that never ends. */
    void replaceTab() throws IOException {
        String old = tabId;
        openTab();
        browser.send("Target.closeTarget", Map.of("targetId", old)).join();
    }

    private void openTab() throws IOException {
        String id = browser.send("Target.createTarget", Map.of("url", "about:blank"))
                .join()
                .get("targetId")
                .toString();
        tabId = id;
        tab = new DevTools(address + "/devtools/page/" + id, event -> {
            if (id.equals(tabId) && event.get("method").equals("Runtime.consoleAPICalled"))
                hear((Map<?, ?>) event.get("params"));
        });
        tab.send("Runtime.enable", Map.of()).join();
    }

    private void hear(Map<?, ?> call) {
        String type = call.get("type").toString();
        if (type.equals("dir")) {
            lines = new CopyOnWriteArrayList<>();
            started.complete(System.nanoTime());
        } else if (STDOUT.contains(type)) {
            var texts = new ArrayList<String>();
            for (Object argument : (List<?>) call.get("args")) {
                var value = (Map<?, ?>) argument;
                String key = Stream.of("description", "value", "type")
                        .filter(value::containsKey)
                        .findFirst()
                        .orElseThrow();
                texts.add(String.valueOf(value.get(key)));
            }
            lines.add(String.join(" ", texts));
        }
    }

    @Override
    public void close() {
        List<ProcessHandle> helpers = process.descendants().toList();
        process.destroy();
        process.onExit().join();
        helpers.forEach(ProcessHandle::destroyForcibly);
        server.stop(0);
    }
}
