package trainer.engine.snippet;

/** A file that cannot be taken as a snippet. The message names the file and the cause. */
public final class UnreadableSnippet extends Exception {
    private static final long serialVersionUID = 1;

    private final boolean tooLong;

    UnreadableSnippet(String name, String cause) {
        this(name, cause, false);
    }

    private UnreadableSnippet(String name, String cause, boolean tooLong) {
        super("Cannot read " + name + ": " + cause + ".");
        this.tooLong = tooLong;
    }

    static UnreadableSnippet tooLong(String name) {
        return new UnreadableSnippet(
                name, "it is over the " + Snippet.MAX_BYTES / 1024 + " KB limit for a snippet", true);
    }

    public boolean isTooLong() {
        return tooLong;
    }
}
