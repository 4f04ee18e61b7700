package trainer.app.screen;

import java.util.ArrayList;
import trainer.app.draw.Style;
import trainer.app.draw.Text;

/** The bottom row: as many of the keys that work now as fit, and always help and the way back. */
final class Footer {
    private static final Text SEPARATOR = Text.of(" · ", Style.MUTED);

    private Footer() {}

    static Text of(Keys keys, int width) {
        var shown = new ArrayList<Text>();
        var always = new ArrayList<Text>();
        var others = new ArrayList<Text>();
        for (Keys.Entry entry : keys.entries()) {
            if (entry.brief().equals(Keys.UNLISTED)) continue;
            Text text = Text.of(entry.keys(), Style.ACCENT).and(" " + entry.brief(), Style.MUTED);
            if (entry.keys().equals(keys.helpKey().name())) always.add(0, text);
            else if (entry.keys().equals(Key.ESCAPE.name())) always.add(text);
            else others.add(text);
        }
        int room = width - Text.join(SEPARATOR, always).width();
        for (Text text : others) {
            int needed = text.width() + SEPARATOR.width();
            if (needed > room) continue;
            room -= needed;
            shown.add(text);
        }
        shown.addAll(always);
        return Text.join(SEPARATOR, shown);
    }
}
