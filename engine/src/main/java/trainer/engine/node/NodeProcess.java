package trainer.engine.node;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trainer.engine.globals.Console;
import trainer.engine.js.Completion;
import trainer.engine.js.Halt;
import trainer.engine.js.JsPromise;
import trainer.engine.js.JsValue;
import trainer.engine.loop.Agent;
import trainer.engine.loop.Rejections;
import trainer.engine.loop.Rejections.Rejection;
import trainer.engine.trace.End;
import trainer.engine.trace.Ending;
import trainer.engine.trace.Event;
import trainer.engine.trace.Job;
import trainer.engine.trace.Lane;
import trainer.engine.trace.Phase;
import trainer.engine.trace.Reason;

/** The life of a Node process: its events, its uncaught errors and its exit. */
final class NodeProcess {
    private static final int UNCAUGHT = 1;
    private static final int LISTENER_FAILED = 7;
    private static final int UNSETTLED_AWAIT = 13;
    private static final int USUAL_POOL_SIZE = 4;

    private final Agent agent;
    private @Nullable JsValue object;
    private @Nullable JsPromise moduleEvaluation;
    private boolean survivedThrow;
    private boolean exiting;

    NodeProcess(Agent agent) {
        this.agent = agent;
    }

    JsValue object() {
        if (object == null) object = ProcessObject.create(agent, this::exit);
        return object;
    }

    int poolSize() {
        if (!agent.realm().library().isLoaded("node/process")) return USUAL_POOL_SIZE;
        JsValue asked = object().get("env").get("UV_THREADPOOL_SIZE");
        return asked.isUndefined() ? USUAL_POOL_SIZE : Math.max(1, asked.toInt32());
    }

    void awaitBeforeExit(JsPromise evaluation) {
        moduleEvaluation = evaluation;
    }

    /** Whether a listener has dealt with an uncaught error since this was last asked. */
    boolean takeSurvivedThrow() {
        boolean survived = survivedThrow;
        survivedThrow = false;
        return survived;
    }

    /** Ends the process, unless it listens for {@code uncaughtException}. */
    void uncaught(JsValue error, boolean rejection) {
        String text = Console.describe(agent, error);
        int line = agent.line();
        String origin = rejection ? "unhandledRejection" : "uncaughtException";
        if (hears("uncaughtExceptionMonitor"))
            Completion.of(() -> object().invoke("emit", "uncaughtExceptionMonitor", error, origin));
        if (!hears("uncaughtException")) {
            agent.journal().printUncaught("Uncaught " + text, new Event.Uncaught(text, rejection, false));
            crash(UNCAUGHT, text, line);
        }
        agent.journal().record(new Event.Uncaught(text, rejection, true));
        Completion heard = Completion.of(() -> object().invoke("emit", "uncaughtException", error, origin));
        if (heard.threw()) {
            exiting = true;
            String second = Console.describe(agent, heard.value());
            agent.journal().printUncaught("Uncaught " + second, new Event.Uncaught(second, false, false));
            crash(LISTENER_FAILED, second, agent.line());
        }
        survivedThrow = !rejection;
    }

    /** Runs when a drain has emptied both queues. True if there was anything to report. */
    boolean reportRejections() {
        Rejections rejections = agent.rejections();
        if (!rejections.hasNews()) return false;
        for (Rejection late : rejections.takeHandledLate())
            emit("rejectionHandled", agent.line(), late.promise().value());
        for (Rejection rejection : rejections.unreported()) {
            if (rejections.markReported(rejection))
                report(rejection.promise(), rejection.place().line());
        }
        return true;
    }

    private void report(JsPromise promise, int line) {
        JsValue reason = promise.result();
        runListeners("unhandledRejection", line, () -> {
            if (hears("unhandledRejection")) {
                agent.journal().record(new Event.Uncaught(Console.describe(agent, reason), true, true));
                agent.call(object().get("emit"), object(), List.of("unhandledRejection", reason, promise.value()));
            } else {
                uncaught(reason.isError() || !hears("uncaughtException") ? reason : asError(reason), true);
            }
        });
    }

    private JsValue asError(JsValue reason) {
        return NodeErrors.library(agent).invoke("unhandledRejection", reason);
    }

    void emitBeforeExit() {
        emit("beforeExit", 0, JsValue.of(exitCode()));
    }

    Ending exitNaturally() {
        boolean unsettled = moduleEvaluation != null && moduleEvaluation.isPending();
        if (unsettled && exitCode() == 0) object().set("exitCode", UNSETTLED_AWAIT);
        exiting = true;
        emit("exit", 0, JsValue.of(exitCode()));
        agent.drain(Lane.MICROTASKS, null);
        return Ending.finished(exitCode());
    }

    /** {@code process.exit}: the listeners run, and nothing else. */
    private void exit() {
        emitExitAtOnce();
        throw new Halt(Ending.finished(exitCode()));
    }

    private void crash(int code, String error, int line) {
        object().set("exitCode", code);
        emitExitAtOnce();
        String message = "Node ended on an uncaught %s%s.".formatted(error, line == 0 ? "" : " (line " + line + ")");
        if (error.contains("ENOENT"))
            message += " To give the snippet a file, add a line such as: // @file notes.txt hello.";
        throw new Halt(new Ending(End.CRASHED, exitCode(), message, line));
    }

    private void emitExitAtOnce() {
        if (exiting) return;
        exiting = true;
        agent.journal().enter(Phase.EXIT);
        if (hears("exit")) Completion.of(() -> object().invoke("emit", "exit", exitCode()));
    }

    private void emit(String event, int line, JsValue argument) {
        if (hears(event))
            runListeners(event, line, () -> agent.call(object().get("emit"), object(), List.of(event, argument)));
    }

    private void runListeners(String event, int line, Runnable body) {
        agent.run(agent.create(Job.Kind.PROCESS_EVENT, line, event, "", 0, body), Reason.PROCESS_EVENT);
    }

    private boolean hears(String event) {
        return object != null
                && agent.realm().library().isLoaded("node/events")
                && object.invoke("listenerCount", event).toNumber() > 0;
    }

    private int exitCode() {
        return object == null ? 0 : object.get("exitCode").toInt32() & 0xff;
    }
}
