package trainer.engine.trace;

/**
 * One piece of work that the loop runs on an empty stack. Each beat of an interval is a job of its own.
 *
 * @param id its place in {@link Trace#histories}. Compare jobs by id: a waiting handler may turn into a {@code PASS_ON}.
 * @param line where it was asked for: the {@code setTimeout}, the {@code then}, the {@code await}
 * @param api what asked for it, as the snippet spells it: {@code catch}, {@code fs.readFile}, {@code click}
 * @param name its function's name, or empty
 * @param delay the milliseconds that the snippet asked to wait
 * @param nth counts from 1 the jobs that are alike in all the rest, as a loop makes them
 */
public record Job(int id, Kind kind, int line, String api, String name, long delay, int nth) {
    /** The delay of a timer that asked for {@code Infinity}. */
    public static final long ENDLESS_DELAY = -1;

    public enum Kind {
        SCRIPT(Lane.TASKS),
        /** A callback of {@code then}, {@code catch} or {@code finally}. */
        REACTION(Lane.MICROTASKS),
        /** The rest of an async function. */
        AWAIT(Lane.MICROTASKS),
        MICROTASK(Lane.MICROTASKS),
        /** A link with no callback for how its promise settled: it hands the value or the rejection on. */
        PASS_ON(Lane.MICROTASKS),
        /** A promise was resolved with a promise or a thenable: this calls its {@code then}. */
        ADOPT(Lane.MICROTASKS),
        /** The second half of an adoption: it copies the result across. */
        ADOPTED(Lane.MICROTASKS),
        /** Tells {@code all}, {@code race}, {@code any} or {@code allSettled} about one input. */
        COMBINE(Lane.MICROTASKS),
        /** A step inside the language or a library, which runs none of the snippet. */
        INTERNAL(Lane.MICROTASKS),
        MUTATION(Lane.MICROTASKS),
        TICK(Lane.TICKS),
        TIMEOUT(Lane.TASKS),
        INTERVAL(Lane.TASKS),
        /** A user's {@code press} or {@code click}. Its name is the selector. */
        INPUT(Lane.TASKS),
        /** The browser fires the event that is its {@code api}. The one called {@code load} has DOMContentLoaded too. */
        EVENT(Lane.TASKS),
        /** Any other browser task: {@code postTask}, a response. */
        TASK(Lane.TASKS),
        /** What Node delivers in its poll phase: a file, a hash, a message, a response. */
        IO(Lane.IO),
        /** A {@link Post} from the thread that is its name. Its line is where that was sent. */
        THREAD(Lane.IO),
        IMMEDIATE(Lane.IMMEDIATES),
        CLOSE(Lane.CLOSING),
        FRAME(Lane.FRAME),
        IDLE(Lane.IDLE),
        /** Listeners that Node calls with no queue between: {@code exit}, {@code unhandledRejection}. */
        PROCESS_EVENT(Lane.TASKS);

        private final Lane lane;

        Kind(Lane lane) {
            this.lane = lane;
        }
    }

    public Lane lane() {
        return kind.lane;
    }

    public boolean isTimer() {
        return kind == Kind.TIMEOUT || kind == Kind.INTERVAL;
    }

    /** Whether it is the language's own work, which runs no function of the snippet's. */
    public boolean isHidden() {
        return switch (kind) {
            case PASS_ON, ADOPT, ADOPTED, COMBINE, INTERNAL -> true;
            default -> false;
        };
    }

    /** As sentences name it: {@code the timer (line 2)}. */
    public String phrase() {
        String called = name.isEmpty() ? "" : " " + name + "()";
        String toCall = name.isEmpty() ? "" : " for" + called;
        String what = switch (kind) {
            case SCRIPT -> name.isEmpty() ? "the script" : "the script of " + name;
            case THREAD ->
                "the " + (api.equals("online") || api.equals("exit") ? api + " event" : api) + " from " + name;
            case REACTION -> "the ." + api + " callback" + called;
            case AWAIT ->
                name.isEmpty()
                        ? "the code after the await"
                        : "the rest of " + (name.equals(Frame.SCRIPT) ? "the script" : name + "()");
            case PASS_ON -> "the job that skips ." + api;
            case ADOPT -> "the job that adopts the " + api;
            case ADOPTED -> "the job that copies the result";
            case COMBINE -> "the job that tells Promise." + api;
            case INTERNAL -> "a built-in step of " + (api.equals("module") ? "the module" : api);
            case TIMEOUT -> "the " + (delay > 0 ? delay + " ms " : "") + "timer" + toCall;
            case INTERVAL -> "the interval" + toCall;
            case PROCESS_EVENT -> "the " + api + " event";
            case TICK -> api.equals("nextTick") ? "the nextTick callback" + called : "the " + api + " tick" + toCall;
            case IDLE -> "the idle callback" + called;
            case MUTATION -> "the observer's microtask";
            case INPUT -> "the user's " + api + " on " + name;
            case EVENT ->
                switch (api) {
                    case "load" -> "the end of loading";
                    case "unhandledrejection" -> "the check for unhandled rejections";
                    default -> "the " + api + " event";
                };
            case TASK, IO ->
                switch (api) {
                    case "fetch" -> "the response to fetch";
                    case "response.json", "response.text" -> "the body for " + api;
                    case "scheduler.yield" -> "the return from scheduler.yield";
                    case "AbortSignal.timeout" -> "the abort by " + api;
                    case "requestIdleCallback" -> "the timeout of " + api;
                    default ->
                        api.startsWith("fs.promises.") || api.startsWith("stream.")
                                ? "the job that finishes " + api
                                : "the " + api + " callback" + called;
                };
            default -> "the " + api + " callback" + called;
        };
        return line == 0 ? what : what + " (line " + line + (nth > 1 ? ", #" + nth : "") + ")";
    }

    /** A few words for a queue's pane: {@code then · line 4}. */
    public String label() {
        return line == 0 ? what() : what() + (nth > 1 ? " #" + nth : "") + " · line " + line;
    }

    /** The label without its line. */
    public String what() {
        return switch (kind) {
            case SCRIPT -> name.isEmpty() ? "script" : name;
            case THREAD -> api;
            case AWAIT -> name.isEmpty() ? "await" : "resume " + name;
            case PASS_ON -> "skip " + api;
            case ADOPT -> "adopt " + api;
            case ADOPTED -> "copy result";
            case COMBINE -> "tell " + api;
            case INTERNAL -> api + " step";
            case MICROTASK -> name.isEmpty() ? "microtask" : name;
            case TIMEOUT -> name.isEmpty() ? "timer" : name;
            case INTERVAL -> name.isEmpty() ? "interval" : name;
            case IO -> name.isEmpty() ? api.replaceFirst("^(fs\\.promises|fs|crypto)\\.", "") : name;
            case INPUT -> api + " " + name;
            case FRAME -> name.isEmpty() ? "frame callback" : name;
            case IDLE -> name.isEmpty() ? "idle callback" : name;
            case MUTATION -> name.isEmpty() ? "observer" : name;
            case EVENT -> api.equals("unhandledrejection") ? "rejections" : api;
            case TASK ->
                api.equals("requestIdleCallback")
                        ? "idle timeout"
                        : name.isEmpty() ? api.replace("scheduler.", "") : name;
            default -> name.isEmpty() ? api : name;
        };
    }
}
