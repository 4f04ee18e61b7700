package trainer.engine.snippet;

import java.util.Locale;

/** The runtime that a snippet runs in. */
public enum Host {
    BROWSER,
    NODE;

    /** As on the command line and in JSON. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
