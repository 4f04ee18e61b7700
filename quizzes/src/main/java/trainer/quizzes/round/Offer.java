package trainer.quizzes.round;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The lines to build an order from: those that print, and those that only look as if they might.
 *
 * @param hidden whether the list would be the answer, because some printed text cannot be read off the source
 */
record Offer(Set<String> texts, boolean hidden) {
    /** Past this many guesses at what fills the slots, the list is more noise than help. */
    private static final int MAX_FILLED = 16;

    static Offer of(String code, Collection<String> printed) {
        Wording wording = Wording.of(code);
        var texts = new HashSet<String>();
        var filled = new HashSet<String>();
        for (List<String> call : wording.calls()) {
            if (call.size() == 1) texts.add(call.get(0));
            if (call.size() != 2) continue;
            wording.words().stream()
                    .limit(MAX_FILLED + 1)
                    .forEach(word -> filled.add(call.get(0) + word + call.get(1)));
        }
        // Printing may go by another name, as after "const { log } = console".
        if (printed.stream().anyMatch(text -> wording.words().contains(text) && !texts.contains(text))) {
            filled.addAll(wording.words());
        }
        boolean spelledOut = texts.containsAll(printed);
        boolean fillable = filled.size() <= MAX_FILLED
                && printed.stream().allMatch(text -> texts.contains(text) || filled.contains(text));
        if (fillable) texts.addAll(filled);
        texts.addAll(printed);
        return new Offer(texts, !spelledOut && !fillable);
    }
}
