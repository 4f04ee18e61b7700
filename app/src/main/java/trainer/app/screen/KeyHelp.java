package trainer.app.screen;

import java.util.ArrayList;
import java.util.List;
import trainer.app.draw.Canvas;
import trainer.app.draw.Glyphs;
import trainer.app.draw.Size;
import trainer.app.draw.Style;
import trainer.app.draw.Text;

/** Lists every key of the screen beneath it. */
record KeyHelp(List<Keys.Entry> entries, Scroll scroll) implements Screen {
    @Override
    public Keys keys(Size size) {
        Keys keys = Keys.commands().also(Key.function(1), Next::back).also(Key.of('?'), Next::back);
        int rows = rows(size.width() - Canvas.BOX_COLUMNS).size();
        return scroll.bind(keys, rows, size.height() - Canvas.BOX_ROWS, to -> new KeyHelp(entries, to));
    }

    @Override
    public void view(Canvas canvas) {
        scroll.draw(canvas, "Keys", rows(canvas.width() - Canvas.BOX_COLUMNS));
    }

    private List<Text> rows(int width) {
        int column = entries.stream()
                .mapToInt(entry -> Glyphs.width(entry.keys()))
                .max()
                .orElse(0);
        var rows = new ArrayList<Text>();
        for (Keys.Entry entry : entries) {
            rows.addAll(Text.of(entry.help())
                    .hanging(Text.of(entry.keys(), Style.ACCENT).padded(column + 3), width));
        }
        return rows;
    }
}
