package trainer.quizzes.diagnose;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trainer.engine.trace.Rule;

/**
 * Where a guess went wrong, in the learner's terms.
 *
 * @param rule the rule that the guess breaks, or null for a slip
 * @param step the index of the step that settled it
 * @param chains the chain of causes of each line concerned
 */
public record Diagnosis(@Nullable Rule rule, int step, String text, List<String> chains) {}
