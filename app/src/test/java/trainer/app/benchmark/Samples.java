package trainer.app.benchmark;

import java.util.ArrayList;
import java.util.List;

/** Repeated measurements of one thing. */
final class Samples {
    private final List<Double> values = new ArrayList<>();

    void add(double value) {
        values.add(value);
    }

    double median() {
        return percentile(50);
    }

    double percentile(int rank) {
        return values.stream().sorted().toList().get((int) Math.ceil(values.size() * rank / 100.0) - 1);
    }
}
