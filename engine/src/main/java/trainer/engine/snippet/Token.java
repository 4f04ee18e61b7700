package trainer.engine.snippet;

/**
 * One piece of source text.
 *
 * @param start the offset of its first character
 */
public record Token(Kind kind, int start, String text) {
    public enum Kind {
        COMMENT,
        STRING,
        /** A run of a template's text, with the backtick, <code>${</code> or <code>}</code> at each end. */
        TEMPLATE,
        REGEX,
        NUMBER,
        /** A reserved word, a literal such as {@code null}, or {@code async}, {@code of}, {@code static}. */
        KEYWORD,
        NAME,
        /** An operator, a bracket, or a character that means nothing in JavaScript. */
        PUNCTUATION
    }

    /** The offset just past its last character. */
    public int end() {
        return start + text.length();
    }
}
