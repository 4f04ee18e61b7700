package trainer.engine.random;

/**
 * What random snippets are made of. Every one ends, and every callback prints. None shows a difference between Node 20
 * and later versions.
 */
public final class Grammars {
    /** The variables through which one part of a snippet reaches another. */
    public static final String SHARED =
            "let timer, open, fail; let saved = new Promise((...both) => [open, fail] = both); ";

    private static final String EMITTER = "const bus = new events.EventEmitter(); let immediate; ";
    private static final String REQUIRES = "const events = require('node:events'), fs = require('node:fs'); "
            + "const later = require('node:timers/promises'); " + EMITTER + SHARED;
    private static final String IMPORTS =
            "import events from 'node:events'; " + "import later from 'node:timers/promises'; " + EMITTER + SHARED;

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

    /** Node's timers, with delays too far apart to race. */
    public static final Grammar NODE_TIMERS =
            withEntries(withNodeTimers(withTicks(LANGUAGE))).with("delay", """
                    20 0
                    4 1
                    1 25
                    """);

    /** Node's immediates, with no timer to race against. */
    public static final Grammar NODE_IMMEDIATES = withEntries(withImmediates(withTicks(LANGUAGE)));

    /** All of Node at once, with the process's own events. */
    public static final Grammar NODE_RACES = withCloseDelays(withImmediates(withNodeTimers(withTicks(LANGUAGE))))
            .with("program", "1 " + REQUIRES + "<listener> <macrotask> <macrotask> <statements>")
            .with("listener", """
                    4
                    2 process.on('uncaughtException', () => console.log(#));
                    1 process.on('unhandledRejection', () => console.log(#));
                    1 process.once('beforeExit', () => setImmediate(() => console.log(#)));
                    1 process.on('exit', (code) => console.log(#, code));
                    """)
            .with("macrotask", """
                    3 setImmediate(() => <callback>);
                    3 setTimeout(() => <callback>, <delay>);
                    1 fs.readFile(__filename, () => <callback>);
                    1 fs.stat(__filename, () => <callback>);
                    """)
            .with("statement", """
                    3 <macrotask>
                    1 setTimeout(() => <callback>, <delay>).unref();
                    1 setImmediate(() => <callback>).unref();
                    """)
            .with("promise", "1 fs.promises.access(__filename)");

    /** ES modules. Their bodies never throw, since Node's versions differ in what runs after that. */
    public static final Grammar NODE_MODULES = withCloseDelays(withImmediates(withNodeTimers(withTicks(LANGUAGE))))
            .with("program", """
                    1 %1$s<script>
                    2 %1$s<statement> <statement> try { <steps> } catch { console.log(#); } <statements>
                    """.formatted(IMPORTS));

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

    private static Grammar withCloseDelays(Grammar grammar) {
        return grammar.with("delay", """
                8 0
                1 1
                1 2
                1 5
                2 20
                """);
    }

    private static Grammar withTicks(Grammar grammar) {
        return grammar.with("statement", """
                        4 process.nextTick(() => <callback>);
                        1 bus.once('ping', () => <callback>);
                        2 console.log(#, bus.emit('ping', #));
                        """)
                .with("settle", "1 process.nextTick(resolve, #);")
                .with("promise", "1 events.once(bus, 'ping')");
    }

    private static Grammar withNodeTimers(Grammar grammar) {
        return withTimers(grammar).with("promise", "1 later.setTimeout(<delay>, #)");
    }

    private static Grammar withImmediates(Grammar grammar) {
        return grammar.with("statement", """
                        4 setImmediate(() => <callback>);
                        1 immediate = setImmediate(() => <callback>);
                        1 clearImmediate(immediate);
                        """)
                .with("settle", "1 setImmediate(resolve, #);")
                .with("promise", "1 later.setImmediate(#)");
    }

    private static Grammar withEntries(Grammar grammar) {
        return grammar.with("program", """
                8 %1$s<script>
                1 %1$sfs.readFile(__filename, () => { <script> });
                1 %1$sfs.promises.stat(__filename).then(() => { <script> });
                """.formatted(REQUIRES));
    }
}
