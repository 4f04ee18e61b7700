package trainer.app.widgets;

import java.util.function.IntFunction;
import trainer.app.draw.Canvas;
import trainer.app.draw.Style;
import trainer.app.draw.Text;
import trainer.app.screen.Key;
import trainer.app.screen.Keys;
import trainer.app.screen.Next;
import trainer.app.screen.Screen;
import trainer.app.screen.Scroll;

/** A list with one row selected. The screen keeps the index; this moves it and draws it. */
public final class Menu {
    private static final int PAGE = 10;

    private Menu() {}

    /** Adds the keys that move the selection. The arrows wrap round. */
    public static Keys bind(Keys keys, int selected, int size, IntFunction<Screen> select) {
        if (size < 2) return keys;
        IntFunction<Next> to = index -> Next.stay(select.apply(Math.max(0, Math.min(size - 1, index))));
        return keys.pair(Key.UP, Key.DOWN, "choose", "Choose", way -> to.apply(Math.floorMod(selected + way, size)))
                .also(Key.PAGE_UP, () -> to.apply(selected - PAGE))
                .also(Key.PAGE_DOWN, () -> to.apply(selected + PAGE))
                .also(Key.HOME, () -> to.apply(0))
                .also(Key.END, () -> to.apply(size));
    }

    /** Draws a box of rows, scrolled to the selected one. Only the rows in view are asked for. */
    public static void draw(Canvas area, String title, int selected, int size, IntFunction<Text> row) {
        Canvas inside = area.box(title);
        Scroll.around(selected, size, inside.height())
                .draw(area, inside, size, index -> row(row.apply(index), index == selected, inside.width()));
    }

    public static Text row(Text text, boolean selected, int width) {
        if (!selected) return Text.of("  ").and(text);
        return Text.of("▸ ").and(text).padded(width).restyled(style -> Style.ACCENT.reversed());
    }
}
