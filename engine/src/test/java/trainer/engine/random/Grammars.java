package trainer.engine.random;

/** What random snippets are made of in either runtime. Every one ends, and every callback prints. */
public final class Grammars {
    /** The variables through which one part of a snippet reaches another. */
    public static final String SHARED =
            "let timer, open, fail; let saved = new Promise((...both) => [open, fail] = both); ";

    /** Promises, async functions and microtasks, with no macrotask and no {@code <program>}. */
    public static final Grammar LANGUAGE = Grammar.EMPTY
            .with("statements", """
                    1
                    3 <statement>
                    4 <statement> <statement>
                    2 <statement> <statement> <statement>
                    """)
            .with("script", "1 <statement> <statement> <statements>")
            .with("statement", """
                    1 console.log(#);
                    3 queueMicrotask(() => <callback>);
                    6 <promise><links><rescue>;
                    3 (async () => <coroutine>)()<rescue>;
                    1 (saved = <promise>)<rescue>;
                    1 open(<value>);
                    1 saved.catch(() => console.log(#)); fail(#);
                    1 [1, 2].forEach(async () => { try { <steps> } catch { console.log(#); } });
                    """)
            .with("callback", "1 { console.log(#); <statements> <mishap> }")
            .with("mishap", """
                    30
                    1 throw new Error(#);
                    """)
            .with("rescue", """
                    6 .then(() => console.log(#), () => console.log(#))
                    1
                    """)
            .with("promise", """
                    4 Promise.resolve(#)
                    2 Promise.reject(#)
                    2 saved
                    1 Promise.resolve(<value>)
                    3 <promise><link>
                    3 new Promise((resolve, reject) => { <settle> <statements> <settle> })
                    2 (async () => <coroutine>)()
                    2 Promise.<combinator>([<value>, <value>])
                    1 Promise.<combinator>([<value>, <promise>, <promise>])
                    """)
            .with("combinator", """
                    1 all
                    1 race
                    1 any
                    1 allSettled
                    """)
            .with("settle", """
                    2 resolve(#);
                    2 resolve(<value>);
                    1 reject(#);
                    1 console.log(#);
                    1 queueMicrotask(() => resolve(<value>));
                    """)
            .with("value", """
                    2 #
                    5 <promise>
                    1 ({then(resolve, reject) { console.log(#); <settle> }})
                    """)
            .with("links", """
                    1 <link>
                    1 <link><link>
                    1 <link><link><link>
                    """)
            .with("link", """
                    3 .then(() => console.log(#))
                    4 .then(<handler>)
                    1 .then(<handler>, <handler>)
                    2 .catch(<handler>)
                    1 .finally(<handler>)
                    1 .then()
                    """)
            .with("handler", """
                    4 (got) => { console.log(#, String(got?.name ?? got)); <statements> <result> }
                    1 async () => <coroutine>
                    """)
            .with("result", """
                    3
                    3 return <value>;
                    1 throw new Error(#);
                    """)
            .with("coroutine", "1 { console.log(#); <steps> <result> }")
            .with("steps", """
                    1 await null; console.log(#);
                    2 <step>
                    3 <step> <step>
                    """)
            .with("step", """
                    6 await <value>; console.log(#);
                    3 <statement>
                    2 try { <steps> } catch { console.log(#); } finally { console.log(#); }
                    1 for await (const item of [#, Promise.resolve(#)]) { console.log(item); <step> }
                    1 for await (const item of (async function* () { yield #; <step> yield <value>; })()) { console.log(#); }
                    """);

    /** For either runtime: nested timers, intervals and clears, with delays near enough to race. */
    public static final Grammar PORTABLE =
            withCloseDelays(withTimers(LANGUAGE)).with("program", "1 " + SHARED + "<script>");

    private Grammars() {}

    /** They need a {@code <delay>}. */
    public static Grammar withTimers(Grammar grammar) {
        return grammar.with("statement", """
                        4 setTimeout(() => <callback>, <delay>);
                        2 timer = setTimeout(() => <callback>, <delay>);
                        1 clearTimeout(timer);
                        1 { let beats = 0; const id = setInterval(() => { if (++beats === 2) clearInterval(id); console.log(#); <statements> }, <delay>); }
                        """).with("settle", "2 setTimeout(() => resolve(<value>), <delay>);");
    }

    static Grammar withCloseDelays(Grammar grammar) {
        return grammar.with("delay", """
                8 0
                1 1
                1 2
                1 5
                2 20
                """);
    }
}
