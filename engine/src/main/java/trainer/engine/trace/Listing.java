package trainer.engine.trace;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** The head of a list and its whole size, so that a step stays small however long a queue grows. */
public record Listing<T>(List<T> head, int size) {
    public static final int HEAD = 32;

    public static <T> Listing<T> empty() {
        return new Listing<>(List.of(), 0);
    }

    public static <S, T> Listing<T> of(Collection<S> all, Function<S, T> view) {
        return new Listing<>(all.stream().limit(HEAD).map(view).toList(), all.size());
    }

    public boolean isEmpty() {
        return size == 0;
    }
}
