package trainer.engine.globals;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import trainer.engine.js.JsValue;

/** Between text and bytes, for the library. Bytes come and go as strings with one character for each. */
final class Encodings {
    private Encodings() {}

    static void install(JsValue host) {
        host.define("toUtf8", given -> new String(given.get(0).toText().getBytes(UTF_8), ISO_8859_1));
        host.define("fromUtf8", given -> new String(given.get(0).toText().getBytes(ISO_8859_1), UTF_8));
        host.define(
                "toBase64",
                given ->
                        Base64.getEncoder().encodeToString(given.get(0).toText().getBytes(ISO_8859_1)));
        host.define(
                "fromBase64",
                given -> new String(Base64.getDecoder().decode(given.get(0).toText()), ISO_8859_1));
    }
}
