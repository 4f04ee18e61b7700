package trainer.engine.loop;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** I/O that is under way outside the thread. When it finishes, and in what order, is a choice. */
public final class InFlight {
    private final Agent agent;
    private final List<Operation> operations = new ArrayList<>();
    /** While one operation finishes: when it did, which is when any that waited for it start. */
    private @Nullable Double finishedAt;

    /**
     * How long something takes, in milliseconds.
     *
     * @param polls how many times the loop must look for it at least: reading a file is four requests in a row
     */
    public record Latency(double least, double usual, double most, int polls) {}

    private static final class Operation {
        final Task task;
        final Latency latency;
        final Runnable onFinish;
        double started;
        int pollsLeft;

        Operation(Task task, Latency latency, double started, Runnable onFinish) {
            this.task = task;
            this.latency = latency;
            this.started = started;
            this.onFinish = onFinish;
            this.pollsLeft = latency.polls;
        }

        double earliest() {
            return started + latency.least;
        }

        double usual() {
            return started + latency.usual;
        }

        double latest() {
            return started + latency.most;
        }
    }

    public InFlight(Agent agent) {
        this.agent = agent;
    }

    /** The job should already be held. {@code onFinish} runs as it becomes ready, before any callback does. */
    public void start(Task task, Latency latency, Runnable onFinish) {
        var operation = new Operation(
                task, latency, finishedAt != null ? finishedAt : agent.clock().now(), onFinish);
        task.due = operation.usual();
        operations.add(operation);
    }

    public void abort(Task task) {
        withdraw(task);
        agent.cancel(task);
    }

    /** Stops the I/O, and leaves its job waiting. */
    public void withdraw(Task task) {
        operations.removeIf(operation -> operation.task == task);
    }

    public int pollsLeft(Task task) {
        return operations.stream()
                .filter(each -> each.task == task)
                .mapToInt(each -> each.pollsLeft)
                .sum();
    }

    /** The jobs whose I/O could be over at this poll. */
    public Set<Task> possibleNow() {
        return operations.stream()
                .filter(each ->
                        each.pollsLeft <= 0 && each.earliest() <= agent.clock().now())
                .map(each -> each.task)
                .collect(Collectors.toSet());
    }

    /** When the first operation usually finishes, or infinity. */
    public double usualTime() {
        return operations.stream().mapToDouble(Operation::usual).min().orElse(Double.POSITIVE_INFINITY);
    }

    /** When the first operation has surely finished, or infinity. */
    public double latestTime() {
        return operations.stream().mapToDouble(Operation::latest).min().orElse(Double.POSITIVE_INFINITY);
    }

    public boolean isEmpty() {
        return operations.isEmpty();
    }

    /** A job whose I/O could be over by about now. */
    public @Nullable Task imminent() {
        double soon = agent.clock().now() + agent.clock().tolerance();
        return operations.stream()
                .filter(each -> each.earliest() <= soon)
                .map(each -> each.task)
                .findFirst()
                .orElse(null);
    }

    /** Counts one look for I/O. True if some operation still needs another, so that the loop must not sleep. */
    public boolean poll() {
        double now = agent.clock().now();
        for (Operation operation : operations) {
            // Its next request goes out only now, however long the thread was blocked.
            if (--operation.pollsLeft > 0 && operation.latest() < now) {
                operation.started = now;
                operation.task.due = operation.usual();
            }
        }
        return needsAnotherPoll();
    }

    public boolean needsAnotherPoll() {
        return operations.stream().anyMatch(operation -> operation.pollsLeft > 0);
    }

    /**
     * Lets one operation finish, moving the clock on to then, or lets none.
     *
     * @param until when the loop has something else to do: now, a timer's time, or infinity
     * @param other that something, if it is a job
     */
    public @Nullable Task next(double until, @Nullable Task other) {
        double now = agent.clock().now();
        List<Operation> polled =
                operations.stream().filter(each -> each.pollsLeft <= 0).toList();
        double overdue = polled.stream().mapToDouble(Operation::latest).min().orElse(Double.POSITIVE_INFINITY);
        double horizon = Math.max(now, Math.min(until, overdue));
        List<Operation> possible = polled.stream()
                .filter(each -> each.earliest() <= horizon)
                .sorted(Comparator.comparingDouble(Operation::usual))
                .toList();
        if (possible.isEmpty()) return null;

        var ways = new ArrayList<@Nullable Operation>(possible);
        if (until <= overdue) ways.add(possible.get(0).usual() <= until ? ways.size() : 0, null);
        Operation chosen = ways.get(agent.run().chooser().choose(ways.size()));
        Task first = (chosen == null ? possible.get(0) : chosen).task;
        if (possible.size() > 1 && chosen != null) first.races(possible.get(possible.get(0) == chosen ? 1 : 0).task);
        else if (ways.size() > possible.size() && other != null) first.races(other);
        if (chosen == null) return null;

        agent.clock().advance(Math.max(0, Math.min(chosen.usual(), horizon) - now));
        operations.remove(chosen);
        finishedAt = Math.min(chosen.usual(), agent.clock().now());
        chosen.onFinish.run();
        finishedAt = null;
        return chosen.task;
    }

    /** The jobs whose I/O is surely over by now, in the order it finished. */
    public List<Task> takeOverdue() {
        var finished = new ArrayList<Task>();
        double now = agent.clock().now();
        while (operations.stream().anyMatch(each -> each.pollsLeft <= 1 && each.latest() < now)) {
            operations.stream()
                    .filter(each -> each.pollsLeft == 1 && each.latest() < now)
                    .forEach(each -> each.pollsLeft = 0);
            finished.add(Objects.requireNonNull(next(now, null)));
        }
        return finished;
    }
}
