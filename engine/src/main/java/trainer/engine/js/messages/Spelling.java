package trainer.engine.js.messages;

import java.util.ArrayList;
import java.util.List;
import trainer.engine.snippet.Lexer;
import trainer.engine.snippet.Token;
import trainer.engine.snippet.Token.Kind;

/** How V8's messages quote an expression: {@code fetch(...).json}, or {@code (intermediate value)}. */
final class Spelling {
    static final String CALL = "(...)";
    static final String UNNAMED = "(intermediate value)";

    private static final String NAME = "(?!(await|new|async|function|class)$)[\\p{L}_$\\d].*";
    private static final String PLAIN_LITERAL = "\\[[\\w,]*]|\\{}";

    private Spelling() {}

    /** The expression at the start of some source text. */
    static String of(String source) {
        List<String> parts = parts(source);
        String first = parts.isEmpty() ? "" : parts.get(0).replaceAll("\\s", "").replace("({})", "{}");
        if (!first.matches(NAME + "|" + PLAIN_LITERAL)) return UNNAMED;
        var spelled = new StringBuilder(first);
        for (int index = 1; index < parts.size(); index++) {
            String part = parts.get(index);
            if (part.startsWith("(")) spelled.append(CALL);
            else if (part.startsWith("[")) spelled.append(part.replaceFirst("^\\[['\"](.*)['\"]]$", ".$1"));
            else if (!part.endsWith(".") || index + 1 == parts.size()) break;
            else if (!parts.get(index + 1).startsWith("(")) spelled.append(member(part, parts.get(++index)));
        }
        return spelled.toString();
    }

    static String withoutLastCall(String spelled) {
        return spelled.endsWith(CALL) ? spelled.substring(0, spelled.length() - CALL.length()) : spelled;
    }

    private static String member(String dot, String name) {
        return name.startsWith("#") ? "[" + name + "]" : dot + name;
    }

    /** The tokens, with all between a pair of brackets as one part. A bracket that closes nothing is a part too. */
    static List<String> parts(String source) {
        var parts = new ArrayList<String>();
        int depth = 0;
        int start = 0;
        for (Token token : Lexer.tokens(source)) {
            if (token.kind() == Kind.COMMENT) continue;
            if (depth == 0) start = token.start();
            if (List.of("(", "[", "{").contains(token.text())) depth++;
            if (List.of(")", "]", "}").contains(token.text()) && depth > 0) depth--;
            if (depth == 0) parts.add(source.substring(start, token.end()));
        }
        return parts;
    }
}
