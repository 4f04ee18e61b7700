package trainer.app.quiz;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import trainer.app.draw.Canvas;
import trainer.app.draw.Style;
import trainer.app.draw.Text;
import trainer.app.screen.Key;
import trainer.app.screen.Keys;
import trainer.app.screen.Next;
import trainer.app.screen.Screen;
import trainer.app.screen.Scroll;
import trainer.app.widgets.Field;
import trainer.app.widgets.Menu;
import trainer.app.widgets.Prose;
import trainer.app.widgets.Theme;
import trainer.quizzes.grade.Labels;
import trainer.quizzes.grade.TypedAnswer;
import trainer.quizzes.round.Round;

/**
 * A print order, built by typing lines or choosing them.
 *
 * @param listed whether the offered lines are on show
 * @param selected an index into {@link #matches}
 * @param meansNothing whether an empty order has been checked once, so that the next time it is meant
 */
record OrderAnswer(Round round, boolean listed, List<String> items, Field field, int selected, boolean meansNothing)
        implements Answer {
    private static final int MOST_ITEMS = 100;
    private static final int NUMBER_COLUMNS = 3;
    private static final Key CHECK = Key.ctrl('d');
    private static final Text HIDDEN = Text.of(
            "Some lines are computed, so a list would give them away. Type each one. F4 shows the list anyway.",
            Style.MUTED);

    static OrderAnswer to(Round round) {
        return new OrderAnswer(round, !round.optionsHidden(), List.of(), Field.EMPTY, 0, false);
    }

    @Override
    public Keys keys(Function<Answer, Screen> changed, Function<List<String>, Next> check) {
        Function<OrderAnswer, Next> to = answer -> Next.stay(changed.apply(answer));
        List<String> matches = matches();
        boolean canAdd = !matches.isEmpty() || !field.isEmpty();
        Keys keys = Keys.typing()
                .describe("letters", Keys.UNLISTED, "Type a line, or part of one to narrow the list")
                .onlyIf(canAdd, Key.ENTER, "add", "Add the chosen or typed line to your order", () -> to.apply(added()))
                .on(CHECK, "check", "Check your order. An empty one says that nothing prints", () -> {
                    List<String> all = field.isEmpty() ? items : added().items;
                    if (!all.isEmpty() || meansNothing) return check.apply(all);
                    return to.apply(new OrderAnswer(round, listed, items, field, selected, true))
                            .say("Your order is empty. Press Ctrl-D again to answer that it prints nothing.");
                })
                .onlyIf(
                        !items.isEmpty() || !field.isEmpty(),
                        Key.BACKSPACE,
                        "undo",
                        "Erase a letter, or take back the last line",
                        () -> to.apply(undone()))
                .onlyIf(
                        !matches.isEmpty(),
                        Key.TAB,
                        Keys.UNLISTED,
                        "Complete the chosen line",
                        () -> to.apply(with(items, new Field(matches.get(selected)))))
                .on(Key.ctrl('u'), Keys.UNLISTED, "Erase what you are typing", () -> to.apply(with(items, Field.EMPTY)))
                .onlyIf(
                        !listed,
                        Key.function(4),
                        Keys.UNLISTED,
                        "Show the list of lines",
                        () -> to.apply(new OrderAnswer(round, true, items, field, 0, false)));
        if (matches.size() < 2) return keys;
        return keys.pair(
                Key.UP,
                Key.DOWN,
                Keys.UNLISTED,
                "Choose a line from the list",
                way -> to.apply(new OrderAnswer(
                        round, listed, items, field, Math.floorMod(selected + way, matches.size()), false)));
    }

    /** In pasted text, each line is an item. */
    @Override
    public OrderAnswer typed(String text) {
        String[] lines = text.split("\n", MOST_ITEMS);
        OrderAnswer answer = with(items, field.typed(lines[0]));
        for (int i = 1; i < lines.length; i++) {
            if (!answer.field.text().isBlank()) answer = answer.plus(List.of(answer.field.text()));
            answer = answer.with(answer.items, Field.EMPTY.typed(lines[i]));
        }
        return answer;
    }

    @Override
    public void draw(Canvas canvas) {
        int width = canvas.width() - Canvas.BOX_COLUMNS;
        List<String> matches = matches();
        int wanted = listed
                ? Math.max(2, round.options().size()) + overflow(width)
                : HIDDEN.wrapped(width).size();
        // The list stays close under the order, which has room for about as many lines as are offered.
        int roomy = Math.max(items.size(), listed ? round.options().size() : Round.FIRST_ITEMS) + 1 + Canvas.BOX_ROWS;
        int most = Math.max(canvas.height() / 2, canvas.height() - wanted - Canvas.BOX_ROWS);
        drawOrder(canvas.top(Math.min(roomy, most)));
        Canvas lines = canvas.below(Math.min(roomy, most));
        if (!listed) lines.box("Lines").paragraph(HIDDEN);
        else if (matches.isEmpty())
            lines.box("Lines").paragraph(Text.of("No match. Enter adds it as typed.", Style.MUTED));
        else
            Menu.drawTexts(
                    lines,
                    "Lines",
                    selected,
                    matches.stream().map(line -> Text.of(Prose.item(line))).toList());
    }

    private void drawOrder(Canvas box) {
        Canvas inside = box.box(Text.of("Your order", Style.ACCENT), Theme.STACK);
        int rows = items.size() + 1;
        new Scroll(rows)
                .draw(
                        box,
                        inside,
                        rows,
                        index -> Text.of(String.valueOf(index + 1), Style.MUTED)
                                .padded(NUMBER_COLUMNS)
                                .and(index < items.size() ? Prose.item(items.get(index)) : ""));
        String placeholder = items.isEmpty() ? (listed ? "type, or ↑↓ Enter" : "type a line") : "";
        field.draw(inside.below(Math.min(rows, inside.height()) - 1).rightOf(NUMBER_COLUMNS), placeholder);
    }

    /** The extra rows that the longest line needs when it is selected. */
    private int overflow(int width) {
        return round.options().stream()
                .mapToInt(line -> Menu.wrapped(Text.of(line), width).size() - 1)
                .max()
                .orElse(0);
    }

    /** The offered lines that hold what is typed, an exact match first. */
    private List<String> matches() {
        if (!listed) return List.of();
        if (field.isEmpty()) return round.options();
        var matches = new LinkedHashSet<String>();
        new Labels(round.options()).find(field.text()).ifPresent(matches::add);
        String part = folded(field.text());
        round.options().stream().filter(line -> folded(line).contains(part)).forEach(matches::add);
        return List.copyOf(matches);
    }

    private OrderAnswer added() {
        List<String> matches = matches();
        if (!matches.isEmpty()) return plus(List.of(matches.get(selected)));
        // Several lines typed at once. With the list hidden, how the text was split would give the lines away.
        List<String> several = TypedAnswer.items(round, field.text());
        boolean known = listed && !several.isEmpty() && round.options().containsAll(several);
        return plus(known ? several : List.of(field.text().strip()));
    }

    private OrderAnswer undone() {
        return field.isEmpty() ? with(items.subList(0, items.size() - 1), field) : with(items, field.erased());
    }

    private OrderAnswer plus(List<String> more) {
        return with(
                Stream.concat(items.stream(), more.stream()).limit(MOST_ITEMS).toList(), Field.EMPTY);
    }

    private OrderAnswer with(List<String> order, Field typed) {
        return new OrderAnswer(round, listed, order, typed, 0, false);
    }

    private static String folded(String text) {
        return Labels.key(text).toLowerCase(Locale.ROOT);
    }
}
