const mistakes = [
  function () { return Promise.resolve().then(JSON.parse) },
  function () { return Promise.resolve('{').then(JSON.parse) },
  function () { JSON.parse('') },
  function () { JSON.parse() },
  function () { JSON.parse('{') },
  function () { JSON.parse('{a:1}') },
  function () { JSON.parse("{'a':1}") },
  function () { JSON.parse('{"a":1,}') },
  function () { JSON.parse('{"a" 1}') },
  function () { JSON.parse('{"a":1') },
  function () { JSON.parse('{"a":}') },
  function () { JSON.parse('[1,]') },
  function () { JSON.parse('[1 2]') },
  function () { JSON.parse('oops') },
  function () { JSON.parse('not json') },
  function () { JSON.parse('<!DOCTYPE html><html><body>hello there, this is long</body></html>') },
  function () { JSON.parse({}) },
  function () { JSON.parse('1 2') },
  function () { JSON.parse('"abc') },
  function () { JSON.parse('01') },
  function () { JSON.parse('-') },
  function () { JSON.parse('1.') },
  function () { JSON.parse('1e') },
  function () { JSON.parse('"\\x"') },
  function () { JSON.parse('"\\u12g"') },
  function () { JSON.parse('"a\nb"') },
  function () { JSON.stringify(1n) },
];
(async () => {
  for (const mistake of mistakes) {
    try { await mistake(); } catch (error) { console.log(String(error)); }
  }
})();

// prints in node:
// > SyntaxError: "undefined" is not valid JSON
// > SyntaxError: Expected property name or '}' in JSON at position 1 (line 1 column 2)
// > SyntaxError: Unexpected end of JSON input
// > SyntaxError: "undefined" is not valid JSON
// > SyntaxError: Expected property name or '}' in JSON at position 1 (line 1 column 2)
// > SyntaxError: Expected property name or '}' in JSON at position 1 (line 1 column 2)
// > SyntaxError: Expected property name or '}' in JSON at position 1 (line 1 column 2)
// > SyntaxError: Expected double-quoted property name in JSON at position 7 (line 1 column 8)
// > SyntaxError: Expected ':' after property name in JSON at position 5 (line 1 column 6)
// > SyntaxError: Expected ',' or '}' after property value in JSON at position 6 (line 1 column 7)
// > SyntaxError: Unexpected token '}', "{"a":}" is not valid JSON
// > SyntaxError: Unexpected token ']', "[1,]" is not valid JSON
// > SyntaxError: Expected ',' or ']' after array element in JSON at position 3 (line 1 column 4)
// > SyntaxError: Unexpected token 'o', "oops" is not valid JSON
// > SyntaxError: Unexpected token 'o', "not json" is not valid JSON
// > SyntaxError: Unexpected token '<', "<!DOCTYPE "... is not valid JSON
// > SyntaxError: "[object Object]" is not valid JSON
// > SyntaxError: Unexpected non-whitespace character after JSON at position 2 (line 1 column 3)
// > SyntaxError: Unterminated string in JSON at position 4 (line 1 column 5)
// > SyntaxError: Unexpected number in JSON at position 1 (line 1 column 2)
// > SyntaxError: No number after minus sign in JSON at position 1 (line 1 column 2)
// > SyntaxError: Unterminated fractional number in JSON at position 2 (line 1 column 3)
// > SyntaxError: Exponent part is missing a number in JSON at position 2 (line 1 column 3)
// > SyntaxError: Bad escaped character in JSON at position 2 (line 1 column 3)
// > SyntaxError: Bad Unicode escape in JSON at position 5 (line 1 column 6)
// > SyntaxError: Bad control character in string literal in JSON at position 2 (line 1 column 3)
// > TypeError: Do not know how to serialize a BigInt
