package trainer.quizzes.generate;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import trainer.engine.trace.Rule;

/** One question's labels and names. None hints at an order, and none is part of another. */
final class Vocabulary {
    private static final List<String> THINGS = List.of(
            "wren lark gull crow swan hawk kite dove tern rook owl jay emu ibis coot",
            "oak elm fir yew ash pine teak lime palm birch cedar larch maple alder holly",
            "jade opal ruby onyx slate flint agate topaz chalk amber coal mica tin zinc iron",
            "drum oboe harp tuba horn gong fife lyre banjo cello viola organ bell sitar lute",
            "fig kiwi plum pear mango melon peach guava lemon grape yam leek kale okra bean",
            "cove dune reef glen moor bay fjord marsh cliff ridge cave lake mesa isle gorge");
    private static final List<String> APPLICATION = List.of(
            "menu toast badge logo cart form tab icon title chart grid photo modal map feed",
            "cache query index token route audit mail auth gzip etag row user lock disk port");
    private static final String FUNCTIONS = "load save send draw check share scan track paint build merge pack";

    private final Deque<String> labels;
    private final Deque<String> functions;

    /** From unit 3 on, questions read like parts of a real program. */
    Vocabulary(Rule rule, Random random) {
        List<String> themes = rule.unit() < 3 ? THINGS : APPLICATION;
        labels = shuffled(themes.get(random.nextInt(themes.size())), random);
        functions = shuffled(FUNCTIONS, random);
    }

    /** With its quotes. */
    String label() {
        return "'" + next(labels) + "'";
    }

    String function() {
        return next(functions);
    }

    /** A draft that gets round to its first word again is too long to be kept. */
    private static String next(Deque<String> words) {
        words.add(words.element());
        return words.remove();
    }

    private static Deque<String> shuffled(String words, Random random) {
        var list = new ArrayList<>(List.of(words.split(" ", -1)));
        Collections.shuffle(list, random);
        return new ArrayDeque<>(list);
    }
}
