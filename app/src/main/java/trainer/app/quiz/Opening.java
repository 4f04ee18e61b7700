package trainer.app.quiz;

import trainer.app.draw.Canvas;
import trainer.app.draw.Size;
import trainer.app.draw.Style;
import trainer.app.draw.Text;
import trainer.app.screen.Effect;
import trainer.app.screen.Keys;
import trainer.app.screen.Message;
import trainer.app.screen.Next;
import trainer.app.screen.Screen;

/** What shows while the first round of a sitting is being run, when there is no screen to wait on. */
record Opening(Effect.Loader first) implements Screen {
    @Override
    public Keys keys(Size size) {
        return Keys.commands();
    }

    @Override
    public Next update(Message message, Size size) {
        if (message instanceof Message.Opened) return Next.load(this, first);
        return message instanceof Message.Cancelled ? Next.back() : Next.stay(this);
    }

    @Override
    public void view(Canvas canvas) {
        canvas.putCentred(canvas.height() / 2, Text.of("Getting the first round ready…", Style.MUTED));
    }
}
