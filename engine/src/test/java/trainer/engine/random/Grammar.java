package trainer.engine.random;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/**
 * The forms that random snippets take. In a form, {@code <symbol>} is a hole for one of that symbol's forms, and
 * {@code #} is a label of its own. A symbol's first form is its simplest: growing stops there, and shrinking ends there.
 */
public final class Grammar {
    public static final Grammar EMPTY = new Grammar(Map.of());

    static final Pattern HOLE = Pattern.compile("<([a-z]+)>");

    /** Each form stands in its symbol's list as many times as its weight. */
    private final Map<String, List<String>> forms;

    private Grammar(Map<String, List<String>> forms) {
        this.forms = forms;
    }

    /** More forms for a symbol, one on each line after its weight. */
    public Grammar with(String symbol, String weightedForms) {
        var longer = new ArrayList<>(forms.getOrDefault(symbol, List.of()));
        weightedForms.lines().forEach(line -> {
            String[] weightAndForm = (line.strip() + " ").split(" ", 2);
            for (int copy = 0; copy < Integer.parseInt(weightAndForm[0]); copy++) longer.add(weightAndForm[1].strip());
        });
        var more = new HashMap<>(forms);
        more.put(symbol, longer);
        return new Grammar(more);
    }

    /** The code of random {@code <program>}s, each of at most about so many forms. */
    public Arbitrary<String> programs(int size) {
        return Arbitraries.fromGenerator(random -> grow("program", size / 4 + random.nextInt(size * 3 / 4), random));
    }

    Derivation simplest(String symbol) {
        String form = forms.get(symbol).get(0);
        return new Derivation(
                this, symbol, form, holes(form).stream().map(this::simplest).toList());
    }

    private Derivation grow(String symbol, int size, Random random) {
        List<String> choices = forms.get(symbol);
        String form = size > 0 || isLeaf(symbol) ? choices.get(random.nextInt(choices.size())) : choices.get(0);
        List<String> holes = holes(form);
        int growing = (int) holes.stream().filter(hole -> !isLeaf(hole)).count();
        var parts = new ArrayList<Derivation>();
        for (String hole : holes)
            parts.add(grow(hole, growing == 0 ? 0 : (size - 1 + random.nextInt(growing)) / growing, random));
        return new Derivation(this, symbol, form, parts);
    }

    private boolean isLeaf(String symbol) {
        return forms.get(symbol).stream().noneMatch(form -> form.contains("<"));
    }

    private static List<String> holes(String form) {
        return HOLE.matcher(form).results().map(hole -> hole.group(1)).toList();
    }
}
