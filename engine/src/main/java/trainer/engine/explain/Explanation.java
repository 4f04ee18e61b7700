package trainer.engine.explain;

import org.jspecify.annotations.Nullable;
import trainer.engine.trace.Rule;

/**
 * What a learner reads at one step.
 *
 * @param title a few words: the rule's title, where the step shows one
 * @param why one to three sentences. Queues are named by {@link trainer.engine.trace.Lane#phrase}.
 */
public record Explanation(
        String title, String why, @Nullable Rule rule) {}
