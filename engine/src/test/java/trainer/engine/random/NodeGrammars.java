package trainer.engine.random;

/** What random snippets for Node are made of. None shows a difference between Node 20 and later versions. */
final class NodeGrammars {
    /** Node's first print can take longer than a timer, so it comes before any is set. */
    private static final String SHARED =
            "console.log(#); const bus = new events.EventEmitter(); const stop = new AbortController(); "
                    + "const signal = stop.signal; let immediate, refreshes = 0; " + Grammars.SHARED;

    private static final String REQUIRES = "const events = require('node:events'); const fs = require('node:fs'); "
            + "const util = require('node:util'); const later = require('node:timers/promises'); " + SHARED;
    private static final String IMPORTS = "import events from 'node:events'; import util from 'node:util'; "
            + "import later from 'node:timers/promises'; " + SHARED;

    /** Ticks, emitters, abort signals and the events about rejections: all that needs no turn of the loop. */
    private static final Grammar TICKS = Grammars.LANGUAGE
            .with("statement", """
                    5 process.nextTick(() => <callback>);
                    3 <emitting>
                    1 stop.abort();
                    1 util.callbackify(async () => <coroutine>)(() => <callback>);
                    """)
            .with("emitting", """
                    6 console.log(#, bus.emit('ping', #));
                    3 bus.once('ping', () => <callback>);
                    1 bus.prependOnceListener('ping', async () => <coroutine>);
                    1 bus.on('ping', () => console.log(#));
                    1 try { bus.emit('error', new Error(#)); } catch { console.log(#); }
                    1 signal.addEventListener('abort', () => <callback>);
                    """)
            .with("settle", "1 process.nextTick(resolve, #);")
            .with("promise", "2 <wrapped>")
            .with("wrapped", """
                    2 events.once(bus, 'ping')
                    1 events.once(bus, 'ping', {signal})
                    1 events.on(bus, 'ping').next().then(() => #)
                    1 util.promisify((done) => process.nextTick(done, null, #))()
                    """)
            .with("listener", """
                    4
                    2 process.on('unhandledRejection', () => console.log(#));
                    1 process.on('unhandledRejection', () => console.log(#)).on('rejectionHandled', () => console.log(#));
                    """);

    /** Timers, with delays too far apart to race. */
    static final Grammar TIMERS = withEntries(withTimers(TICKS)).with("delay", """
            40 0
            8 1
            1 25
            """);

    /** Immediates and ports, with no timer to race against. */
    static final Grammar IMMEDIATES = withEntries(withPorts(withImmediates(TICKS)));

    private static final Grammar ALL_PHASES = Grammars.withCloseDelays(withPorts(withImmediates(withTimers(TICKS))))
            .with("listener", """
                    1 process.once('beforeExit', () => <callback>);
                    1 process.on('exit', (code) => { console.log(#, code); queueMicrotask(() => console.log(#)); });
                    """);

    /** All of Node at once: also the thread pool, blocking calls, and what keeps the process alive. */
    static final Grammar RACES = ALL_PHASES
            .with(
                    "program",
                    "1 " + REQUIRES + "const crypto = require('node:crypto'); "
                            + "<listener> <listener> <macrotask> <macrotask> <statements>")
            .with("macrotask", """
                    5 setImmediate(() => <callback>);
                    5 setTimeout(() => <callback>, <delay>);
                    2 fs.readFile(__filename, () => <callback>);
                    2 fs.stat(__filename, () => <callback>);
                    1 fs.readFile(__filename + '.missing', () => <callback>);
                    2 crypto.pbkdf2('word', 'salt', 1, 8, 'sha256', () => <callback>);
                    """)
            .with("statement", """
                    4 <macrotask>
                    3 <liveness>
                    1 <blocking>
                    """)
            .with("liveness", """
                    3 timer?.unref();
                    3 timer = setTimeout(() => <callback>, <delay>).unref();
                    3 immediate = setImmediate(() => <callback>).unref();
                    2 timer?.ref(); immediate?.ref();
                    1 AbortSignal.timeout(<delay>).addEventListener('abort', () => <callback>);
                    1 process.exitCode = 3;
                    1 process.exit();
                    """)
            .with("blocking", """
                    1 fs.readFileSync(__filename);
                    1 Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 12);
                    """)
            .with("promise", """
                    1 fs.promises.access(__filename)
                    1 fs.promises.readFile(__filename).then(() => #)
                    """);

    /** ES modules. Their bodies never throw, since Node's versions differ in what runs after that. */
    static final Grammar MODULES = ALL_PHASES.with("program", """
            1 %1$s<script>
            2 %1$s<statement> <statement> try { <steps> } catch { console.log(#); } <statements>
            """.formatted(IMPORTS));

    private NodeGrammars() {}

    private static Grammar withTimers(Grammar grammar) {
        return Grammars.withTimers(grammar)
                .with("statement", "1 if (refreshes++ < 2) console.log(#, timer?.refresh().hasRef());")
                .with("promise", """
                        1 later.setTimeout(<delay>, #)
                        1 later.setTimeout(<delay>, #, {signal})
                        """)
                .with(
                        "step",
                        "1 for await (const beat of later.setInterval(<delay>, #, {signal})) { console.log(beat); break; }");
    }

    private static Grammar withImmediates(Grammar grammar) {
        return grammar.with("statement", """
                        4 setImmediate(() => <callback>);
                        1 immediate = setImmediate(() => <callback>);
                        1 clearImmediate(immediate);
                        """)
                .with("settle", "1 setImmediate(resolve, #);")
                .with("promise", """
                        1 later.setImmediate(#)
                        1 later.setImmediate(#, {signal})
                        """)
                .with("listener", "2 process.on('uncaughtException', (error, origin) => console.log(#, origin));");
    }

    private static Grammar withPorts(Grammar grammar) {
        return grammar.with("statement", "2 { const {port1, port2} = new MessageChannel(); <closing> <messages> }")
                .with("closing", """
                        2
                        1 port1.on('close', () => <callback>);
                        1 port2.on('close', () => <callback>);
                        """)
                .with("messages", """
                        2 port2.on('message', () => <callback>); port1.postMessage(#); port1.close();
                        1 port1.postMessage(#); port1.postMessage(#); port2.onmessage = () => <callback>; port1.close();
                        2 port1.once('message', () => { port1.close(); console.log(#); <statements> }); port2.postMessage(#);
                        """);
    }

    private static Grammar withEntries(Grammar grammar) {
        return grammar.with("program", """
                8 %1$s<listener> <script>
                1 %1$s<listener> fs.readFile(__filename, () => { <script> });
                1 %1$s<listener> fs.promises.stat(__filename).then(() => { <script> });
                """.formatted(REQUIRES));
    }
}
