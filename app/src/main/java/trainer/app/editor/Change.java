package trainer.app.editor;

import org.jspecify.annotations.Nullable;

/**
 * One step of undo or redo, on top of the earlier ones. It holds only the part that differs, so history can be long.
 *
 * @param length how much text to take out at {@code start}
 * @param restored what to put in its place
 */
record Change(
        int start,
        int length,
        String restored,
        int cursor,
        int anchor,
        @Nullable Change earlier) {
    /** The step that leads from one buffer back to another. */
    static Change back(Buffer from, Buffer to, @Nullable Change earlier) {
        String now = from.text();
        String then = to.text();
        int most = Math.min(now.length(), then.length());
        int head = 0;
        while (head < most && now.charAt(head) == then.charAt(head)) head++;
        int tail = 0;
        while (head + tail < most && now.charAt(now.length() - 1 - tail) == then.charAt(then.length() - 1 - tail))
            tail++;
        return new Change(
                head,
                now.length() - head - tail,
                then.substring(head, then.length() - tail),
                to.cursor(),
                to.anchor(),
                earlier);
    }

    Buffer applyTo(Buffer buffer) {
        String text = buffer.text();
        return new Buffer(text.substring(0, start) + restored + text.substring(start + length), cursor, anchor);
    }
}
