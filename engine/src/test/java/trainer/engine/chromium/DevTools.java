package trainer.engine.chromium;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** One connection in the DevTools protocol: https://chromedevtools.github.io/devtools-protocol/ */
final class DevTools implements WebSocket.Listener {
    private final Map<Integer, CompletableFuture<Map<?, ?>>> asked = new ConcurrentHashMap<>();
    private final StringBuilder incoming = new StringBuilder();
    private final Consumer<Map<?, ?>> onEvent;
    private final WebSocket socket;
    private int ids;

    DevTools(String address, Consumer<Map<?, ?>> onEvent) {
        this.onEvent = onEvent;
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(address), this)
                .join();
    }

    CompletableFuture<Map<?, ?>> send(String method, Map<String, ?> parameters) throws IOException {
        var answer = new CompletableFuture<Map<?, ?>>();
        asked.put(++ids, answer);
        socket.sendText(JSON.std.asString(Map.of("id", ids, "method", method, "params", parameters)), true)
                .join();
        return answer.orTimeout(1, TimeUnit.MINUTES);
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        incoming.append(part);
        if (last) {
            try {
                Map<?, ?> message = JSON.std.mapFrom(incoming.toString());
                incoming.setLength(0);
                if (message.get("id") instanceof Integer id)
                    asked.remove(id).complete((Map<?, ?>) message.get("result"));
                else onEvent.accept(message);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        from.request(1);
        return null;
    }
}
