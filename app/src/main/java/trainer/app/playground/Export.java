package trainer.app.playground;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import trainer.app.report.MarkdownWalkthrough;
import trainer.app.screen.Next;
import trainer.saves.OwnFiles;

/** Writes the walkthrough to a Markdown file. */
final class Export {
    private static final String TITLE = "Export";

    private Export() {}

    static Next askPath(PlaygroundScreen playground) {
        String name =
                playground.document().title().replaceFirst("\\.[cm]?js$", "").replaceAll("[^\\p{L}\\p{N}]+", "-");
        return Prompt.open(
                playground,
                TITLE,
                "A file for the walkthrough, in " + Path.of("").toAbsolutePath() + " unless you give a path.",
                name.toLowerCase(Locale.ROOT) + ".md",
                path -> now -> export(now, path, false));
    }

    private static Next export(PlaygroundScreen playground, String typed, boolean replacing) {
        Path file;
        try {
            file = Path.of(typed.startsWith("~/") ? System.getProperty("user.home") + typed.substring(1) : typed)
                    .toAbsolutePath();
        } catch (InvalidPathException refused) {
            return askPath(playground).say("This system or locale does not allow that name.");
        }
        return Asking.whenRunnable(playground, trace -> {
            if (!replacing && Files.exists(file)) {
                return Dialog.open(
                        playground,
                        TITLE,
                        file + " exists already.",
                        new Dialog.Option('n', "Rename", "Choose another name", Export::askPath),
                        new Dialog.Option(
                                'r', "Replace", "Write the walkthrough in its place", now -> export(now, typed, true)));
            }
            String page = MarkdownWalkthrough.of(playground.document().title(), trace);
            return playground
                    .run()
                    .save(() -> Act.attempt(() -> {
                        OwnFiles.write(file, page);
                        return (Act) now -> Next.stay(now).say("Wrote " + file + ".");
                    }));
        });
    }
}
