package trainer.app.playground;

import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import trainer.app.draw.Style;
import trainer.app.draw.Text;
import trainer.app.quiz.Learner;
import trainer.saves.SaveException;
import trainer.saves.Snippets;

/**
 * Text with no name yet. There is one draft on disk, so a different one that is found there, from before or from another
 * window, is first put among the saved snippets.
 */
final class Draft implements Document {
    static final String TITLE = "Draft";
    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern(" yyyy-MM-dd HH.mm", Locale.ROOT);

    private final Learner learner;
    private final String title;
    /** The last text that needs no more keeping. An example that is only looked at never displaces the draft. */
    private String safe;
    /** What the draft on disk holds if it is this one. */
    private String own;

    Draft(Learner learner, String title, String text, String own) {
        this.learner = learner;
        this.title = title;
        this.safe = text;
        this.own = own;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public Text status(String text) {
        return Text.of("kept as you type", Style.MUTED);
    }

    @Override
    public synchronized String keep(String text) throws SaveException {
        if (text.equals(safe)) return "";
        String found = snippets().draft().orElse("");
        String notice = found.isBlank() || found.equals(own) || found.equals(text) ? "" : shelve(found);
        snippets().saveDraft(text);
        safe = text;
        own = text;
        Desk.remember(learner, "");
        return notice;
    }

    /** Empties the draft, whose text has been given a name. */
    synchronized void retire(String text) throws SaveException {
        if (!own.isEmpty() && snippets().draft().orElse("").equals(own))
            snippets().saveDraft("");
        safe = text;
        own = "";
    }

    private String shelve(String text) throws SaveException {
        String dated = TITLE
                + WHEN.format(learner.clock().instant().atZone(learner.clock().getZone()));
        List<String> taken = snippets().names();
        String name = dated;
        for (int copy = 2; taken.contains(name); copy++) name = dated + " " + copy;
        snippets().save(name, text);
        return "Your earlier draft is saved as “" + name + "”. Ctrl-O lists it.";
    }

    private Snippets snippets() {
        return learner.saves().snippets();
    }
}
