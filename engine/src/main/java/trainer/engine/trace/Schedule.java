package trainer.engine.trace;

import java.util.List;

/** Which way to go at each point of choice, in order. 0 is the usual way, as is every choice past the end. */
public record Schedule(List<Integer> choices) {
    public static final Schedule USUAL = new Schedule(List.of());

    /** The same, but going the usual way at the last point where this one does not. */
    public Schedule withoutLastDeparture() {
        int last = choices.size() - 1;
        while (last > 0 && choices.get(last) == 0) last--;
        return new Schedule(choices.subList(0, Math.max(0, last)));
    }
}
