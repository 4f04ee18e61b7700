package trainer.engine.orders;

import java.util.List;
import trainer.engine.trace.Ending;
import trainer.engine.trace.Output;
import trainer.engine.trace.Schedule;
import trainer.engine.trace.Trace;

/**
 * One thing that a snippet can print.
 *
 * @param schedule the first one found that prints it
 * @param schedules how many of those tried print it
 */
public record Outcome(List<Output> output, Ending ending, Schedule schedule, int schedules) {
    Outcome onceMore() {
        return new Outcome(output, ending, schedule, schedules + 1);
    }

    public List<String> items() {
        return output.stream().map(Output::text).toList();
    }

    public boolean isPrintedBy(Trace trace) {
        return ending.end() == trace.ending().end()
                && ending.exitCode() == trace.ending().exitCode()
                && items().equals(trace.items());
    }
}
