package trainer.engine.random;

import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.LifecycleContext;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import net.jqwik.api.lifecycle.SkipExecutionHook;

/**
 * Skips a property where Node is missing, except in CI. For a big run, the system properties {@code node.raceFree} and
 * {@code node.racy} set the counts, {@code node.seed} the seed and {@code node.binary} the Node to run.
 */
final class NodeRuns implements SkipExecutionHook, AroundPropertyHook {
    @Override
    public SkipResult shouldBeSkipped(LifecycleContext context) {
        return RealNode.isInstalled() || "true".equals(System.getenv("CI"))
                ? SkipResult.doNotSkip()
                : SkipResult.skip("node is not on the PATH");
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        Integer count = Integer.getInteger("node." + context.targetMethod().getName());
        if (count != null) context.attributes().setTries(count);
        String seed = System.getProperty("node.seed");
        if (seed != null) context.attributes().setSeed(seed);
        return property.execute();
    }
}
