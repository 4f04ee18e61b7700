package trainer.engine.browser;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The names that Chromium's objects have, so that those which are not simulated can be refused. */
final class Members {
    private static final Properties LISTS = load();
    private static final Map<String, Set<String>> SPLIT = new ConcurrentHashMap<>();

    private Members() {}

    static Set<String> of(String type) {
        return SPLIT.computeIfAbsent(type, key -> Set.of(LISTS.getProperty(key).split(" ")));
    }

    private static Properties load() {
        try (InputStream in = Members.class.getResourceAsStream("members.properties")) {
            var lists = new Properties();
            lists.load(in);
            return lists;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
