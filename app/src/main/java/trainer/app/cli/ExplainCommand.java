package trainer.app.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trainer.app.report.MarkdownWalkthrough;
import trainer.app.report.TextWalkthrough;
import trainer.engine.Engine;
import trainer.engine.snippet.Snippet;
import trainer.engine.trace.Trace;

@Command(name = "explain", description = "Show every step of a snippet's run, and why it happens.")
final class ExplainCommand implements Callable<Integer> {
    private final Streams streams;

    @Mixin
    final SnippetFiles files = new SnippetFiles();

    @Option(names = "--markdown", description = "Print the walkthrough as a Markdown page.")
    boolean markdown;

    ExplainCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        if (markdown && files.json) {
            streams.printlnError("Choose either --json or --markdown.");
            return Status.REFUSED;
        }
        return files.forEach(streams, this::explain);
    }

    private int explain(String file, Snippet snippet) {
        Trace trace = Engine.run(snippet);
        if (files.json) {
            streams.printJson(ExplainJson.of(file, trace));
        } else if (markdown) {
            streams.println(MarkdownWalkthrough.of(file.equals("-") ? "Snippet" : file, trace));
        } else {
            files.printHeading(streams, file);
            streams.println(TextWalkthrough.of(trace));
        }
        return Status.of(trace.ending());
    }
}
