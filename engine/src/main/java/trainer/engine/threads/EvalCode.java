package trainer.engine.threads;

import java.util.List;
import trainer.engine.snippet.Snippet;

/** Gives code from a string the line numbers that it has in the snippet, so that the replay can point at it. */
final class EvalCode {
    private EvalCode() {}

    /** Code that was pieced together is placed by its longest line that the snippet has, or else where it is used. */
    static String placed(String code, Snippet snippet, int usedOn) {
        List<String> lines = code.lines().toList();
        int above = usedOn - 1;
        int whole = snippet.code().indexOf(code);
        if (whole >= 0) return "\n".repeat(breaksBefore(snippet, whole)) + code;
        int longest = 0;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            int at = line.length() > longest ? snippet.code().indexOf(line) : -1;
            if (at < 0) continue;
            longest = line.length();
            above = breaksBefore(snippet, at) - i;
        }
        return "\n".repeat(Math.max(0, Math.min(above, snippet.lines().size() - lines.size()))) + code;
    }

    private static int breaksBefore(Snippet snippet, int index) {
        return (int) snippet.code().chars().limit(index).filter(c -> c == '\n').count();
    }
}
