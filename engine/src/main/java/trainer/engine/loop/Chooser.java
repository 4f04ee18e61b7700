package trainer.engine.loop;

import java.util.ArrayList;
import java.util.List;
import trainer.engine.trace.Schedule;

/** Decides wherever the real runtime may go either way, and remembers what else it could have done. */
public final class Chooser {
    private final List<Integer> planned;
    private final List<Integer> widths = new ArrayList<>();
    private boolean exhaustive = true;

    Chooser(Schedule schedule) {
        planned = schedule.choices();
    }

    /** One of so many ways, where 0 is the usual one. */
    public int choose(int ways) {
        if (ways < 2) return 0;
        int point = widths.size();
        widths.add(ways);
        return point < planned.size() ? Math.min(planned.get(point), ways - 1) : 0;
    }

    /** Notes that a choice may have been passed by, to keep the run quick. */
    public void skip() {
        exhaustive = false;
    }

    /** How many ways there were at each point of choice. */
    public List<Integer> widths() {
        return List.copyOf(widths);
    }

    public boolean isExhaustive() {
        return exhaustive;
    }
}
