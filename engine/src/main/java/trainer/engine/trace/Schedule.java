package trainer.engine.trace;

import java.util.List;

/** Which way to go at each point of choice, in order. 0 is the usual way, as is every choice past the end. */
public record Schedule(List<Integer> choices) {
    public static final Schedule USUAL = new Schedule(List.of());
}
