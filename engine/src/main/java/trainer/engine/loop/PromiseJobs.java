package trainer.engine.loop;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trainer.engine.js.JsValue;
import trainer.engine.js.PromiseJob;
import trainer.engine.js.Reaction;
import trainer.engine.js.Routine;
import trainer.engine.trace.Frame;
import trainer.engine.trace.Job;

/** Works out what each of the language's promise jobs is for, so that it can be named. */
final class PromiseJobs {
    static final Set<String> LINKS = Set.of("then", "catch", "finally");
    private static final Set<String> COMBINATORS = Set.of("all", "allSettled", "any", "race");

    private final Agent agent;
    private final CallStack stack;

    PromiseJobs(Agent agent, CallStack stack) {
        this.agent = agent;
        this.stack = stack;
    }

    Task forReaction(Reaction reaction) {
        Routine resumed = reaction.resumed();
        if (resumed != null) {
            Task rest = create(Job.Kind.AWAIT, "await", resumed.name());
            agent.suspensions().add(rest);
            return rest;
        }
        String calling = stack.callingName();
        Routine callback = reaction.callback();
        if (LINKS.contains(calling) || callback != null) {
            return create(
                    Job.Kind.REACTION,
                    LINKS.contains(calling) ? calling : "then",
                    callback == null ? "" : callback.name());
        }
        if (COMBINATORS.contains(calling)) return create(Job.Kind.COMBINE, calling, "");
        Job running = agent.running();
        if (running != null && running.kind() == Job.Kind.ADOPT) return create(Job.Kind.ADOPTED, "promise", "");
        return create(Job.Kind.INTERNAL, calling.isEmpty() ? internalOwner(running) : calling, "");
    }

    Task forAdoption(PromiseJob job) {
        Task task = create(Job.Kind.ADOPT, job.adoptsPromise() ? "promise" : "thenable", "");
        task.body = () -> agent.call(job.function(), JsValue.UNDEFINED, List.of());
        return task;
    }

    /** Only now is it known which half of a {@code then} will run, and whether that half has a callback. */
    void ready(Task task, Reaction reaction, PromiseJob job) {
        task.body = () -> agent.call(job.function(), JsValue.UNDEFINED, List.of());
        Job asked = task.job;
        if (asked.kind() != Job.Kind.REACTION) return;
        Routine callback = reaction.callback();
        Job.Kind kind = reaction.hasHandler() ? Job.Kind.REACTION : Job.Kind.PASS_ON;
        task.job = new Job(
                asked.id(), kind, asked.line(), asked.api(), callback == null ? "" : callback.name(), 0, asked.nth());
    }

    private String internalOwner(@Nullable Job running) {
        if (running == null) return "await";
        if (running.name().equals(Frame.SCRIPT) && stack.isEmpty()) return "module";
        boolean continuesItsWork =
                running.kind() == Job.Kind.INTERNAL || running.api().equals("finally");
        return continuesItsWork ? running.api() : "await";
    }

    private Task create(Job.Kind kind, String api, String name) {
        return agent.create(kind, agent.line(), api, name, 0, () -> {});
    }
}
