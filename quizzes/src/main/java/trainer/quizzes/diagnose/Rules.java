package trainer.quizzes.diagnose;

import java.util.LinkedHashSet;
import java.util.List;
import trainer.engine.orders.Orders;
import trainer.engine.trace.Event;
import trainer.engine.trace.Rule;
import trainer.engine.trace.Step;
import trainer.engine.trace.Trace;

/** Which rules decide what a snippet prints. */
public final class Rules {
    private Rules() {}

    /** The most telling first: that one is the rule of a question with no header. */
    public static List<Rule> turnedOn(Trace trace, Orders orders) {
        var rules = new LinkedHashSet<Rule>();
        if (orders.outcomes().size() > 1) rules.add(Rule.TIMING_RACE);
        for (Step step : trace.steps()) {
            Rule rule = step.event() instanceof Event.Picked picked
                    ? picked.reason().rule()
                    : null;
            if (rule != null) rules.add(rule);
        }
        return List.copyOf(rules);
    }
}
