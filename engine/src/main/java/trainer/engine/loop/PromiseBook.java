package trainer.engine.loop;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import trainer.engine.js.JsPromise;
import trainer.engine.trace.Job;
import trainer.engine.trace.Listing;
import trainer.engine.trace.PromiseView;

/** What is known of each promise: where the snippet made it, and which jobs wait on it. */
final class PromiseBook {
    static final String CONSTRUCTOR = "new Promise";
    private static final int RECENT = 12;

    private final Deque<JsPromise> recent = new ArrayDeque<>();
    private int named;

    private static final class Entry {
        final List<Task> handlers = new ArrayList<>(1);
        int id;
        int line;
        /** The job in which {@code new Promise} made it. */
        int madeIn = -1;

        String madeBy = "";
    }

    /** The first name sticks: a promise that is passed on through calls was still made where it was made. */
    void name(JsPromise promise, String madeBy, int line) {
        Entry entry = entry(promise);
        if (entry.id != 0) return;
        entry.id = ++named;
        entry.madeBy = madeBy;
        entry.line = line;
        recent.add(promise);
        if (recent.size() > RECENT) recent.remove();
    }

    /** A helper such as {@code sleep} makes all its promises on one line, so they go by the calls of it instead. */
    void returnedBy(JsPromise promise, String call, int line, int job) {
        Entry entry = entry(promise);
        if (entry.id == named && entry.madeBy.equals(CONSTRUCTOR) && entry.madeIn == job) {
            entry.madeBy = call;
            entry.line = line;
        }
        name(promise, call, line);
    }

    void constructed(JsPromise promise, int line, int job) {
        name(promise, CONSTRUCTOR, line);
        entry(promise).madeIn = job;
    }

    /** Whether the snippet holds its {@code resolve} and {@code reject}. */
    boolean isConstructed(JsPromise promise) {
        return entry(promise).madeIn >= 0;
    }

    /** False for those that the language or a library makes for itself. */
    boolean isNamed(JsPromise promise) {
        return entry(promise).id != 0;
    }

    int handlerCount(JsPromise promise) {
        return entry(promise).handlers.size();
    }

    void addHandler(JsPromise promise, Task handler) {
        entry(promise).handlers.add(handler);
    }

    void forgetHandlers(JsPromise promise) {
        entry(promise).handlers.clear();
    }

    PromiseView view(JsPromise promise) {
        Entry entry = entry(promise);
        List<Job> handlers =
                promise.isPending() ? Listing.of(entry.handlers, Task::job).head() : List.of();
        String value = promise.isPending() ? "" : promise.result().preview();
        return new PromiseView(entry.id, entry.line, entry.madeBy, promise.state(), value, handlers);
    }

    List<PromiseView> recent() {
        return recent.stream().map(this::view).toList();
    }

    /** Kept on the promise itself, so that it goes when the promise goes. */
    private static Entry entry(JsPromise promise) {
        Entry entry = promise.value().attached(Entry.class);
        if (entry == null) {
            entry = new Entry();
            promise.value().attach(entry);
        }
        return entry;
    }
}
