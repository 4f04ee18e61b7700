package trainer.engine.loop;

import trainer.engine.trace.Event;
import trainer.engine.trace.Job;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import trainer.engine.trace.Suspended;
import trainer.engine.trace.Variable;
/** The async calls that are paused at an {@code await}, and the variables that change behind their backs. */
final class Suspensions {
    private static final int SHOWN = 6;

    private final Agent agent;
    private final CallStack stack;
    private final Map<Task, Supplier<List<Variable>>> paused = new LinkedHashMap<>();
    private List<Variable> before = List.of();

    Suspensions(Agent agent, CallStack stack) {
        this.agent = agent;
        this.stack = stack;
    }

    void add(Task rest) {
        CallStack.Call top = stack.top();
        if (top != null) paused.put(rest, top.variables(true));
    }

    void jobStarts(Task task) {
        paused.remove(task);
        boolean watched = task.job.kind() == Job.Kind.AWAIT && agent.run().recorder().isKeepingAll();
        before = watched ? stack.topLevelVariables() : List.of();
    }

    /** Records the first top-level variable that a resumed call has changed. */
    void callbackEnds() {
        Job job = agent.running();
        if (job == null || before.isEmpty()) return;
        List<Variable> old = before;
        before = List.of();
        for (Variable now : stack.topLevelVariables()) {
            for (Variable was : old) {
                if (was.name().equals(now.name()) && !was.equals(now)) {
                    agent.journal().record(new Event.Changed(now, was.value()));
                    return;
                }
            }
        }
    }

    List<Suspended> view() {
        return paused.entrySet().stream().limit(SHOWN).map(each -> new Suspended(each.getKey().job, each.getValue().get())).toList();
    }
}
