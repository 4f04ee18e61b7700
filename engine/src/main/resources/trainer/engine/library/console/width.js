// How many columns text takes on a terminal, for lining up arrays and tables.

const ASCII = /^[ -~]*$/;
const NO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}\p{Cc}]/u;
const DOUBLE_WIDTH =
  /[\p{Emoji_Presentation}\u1100-\u115f\u2e80-\u303e\u3041-\ua4c6\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6b\uff01-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}]/u;

/** @param {string} text */
function width(text) {
  if (ASCII.test(text)) return text.length;
  let columns = 0;
  for (const character of text.normalize()) {
    if (!NO_WIDTH.test(character)) columns += DOUBLE_WIDTH.test(character) ? 2 : 1;
  }
  return columns;
}

/**
 * The spaces that bring text up to a width.
 * @param {string} text
 * @param {number} columns
 */
const filler = (text, columns) => ' '.repeat(Math.max(0, columns - width(text)));

module.exports = { filler, width };
