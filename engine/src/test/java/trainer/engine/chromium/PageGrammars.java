package trainer.engine.chromium;

import trainer.engine.random.Grammar;
import trainer.engine.random.Grammars;

/** What random browser snippets are made of. Every one ends, and every callback prints. */
final class PageGrammars {
    private static final String PAGE = Grammars.SHARED
            + "let frame, idle; const channel = new MessageChannel(), tasks = new TaskController(); "
            + "channel.port1.onmessage = (event) => console.log(event.data); "
            + "onmessage = (event) => console.log(event.data); ";

    /** Macrotasks of every source and priority, listeners and observers, with no delay that could race. */
    private static final Grammar TASKS = Grammars.withTimers(Grammars.LANGUAGE)
            .with("statement", """
                    5 <task>
                    2 channel.port2.postMessage(#);
                    2 postMessage(#, '*');
                    1 tasks.setPriority(<priority>);
                    1 tasks.abort();
                    3 <listener>
                    2 <node>.click();
                    1 <node>.dispatchEvent(new Event('click'));
                    2 <observer>
                    4 <change>
                    """)
            .with("task", """
                    1 setTimeout(() => <callback>);
                    2 scheduler.postTask(() => <callback>, {priority: <priority>})<rescue>;
                    1 scheduler.postTask(async () => <coroutine>, {signal: tasks.signal})<rescue>;
                    1 scheduler.postTask(async () => <coroutine>, {priority: <priority>})<rescue>;
                    1 { const {port1, port2} = new MessageChannel(); port1.onmessage = () => <callback>; port2.postMessage(0); }
                    """)
            .with("promise", "2 scheduler.yield()")
            .with("step", "2 await scheduler.yield(); console.log(#);")
            .with("priority", """
                    1 'user-visible'
                    1 'user-blocking'
                    1 'background'
                    """)
            .with("listener", """
                    4 <node>.addEventListener('click', () => <callback>, {once: true});
                    1 <node>.addEventListener('click', () => <callback>, {once: true, capture: true});
                    1 <node>.addEventListener('click', async (event) => { await null; console.log(#, event.eventPhase); event.stopPropagation(); });
                    """)
            .with("observer", """
                    1 new MutationObserver((records) => console.log(#, records.length)).observe(<node>, <watched>);
                    1 new MutationObserver((records, observer) => { observer.disconnect(); console.log(#, records.length); <statements> }).observe(<node>, <watched>);
                    """)
            .with("watched", """
                    1 {attributes: true}
                    2 {attributes: true, childList: true, subtree: true}
                    """)
            .with("change", """
                    2 <node>.setAttribute('title', #);
                    1 <node>.classList.toggle('on');
                    1 button.textContent = #;
                    1 <node>.append(document.createElement('span'));
                    """)
            .with("node", """
                    1 button
                    1 inner
                    1 outer
                    """)
            .with("watcher", """
                    4
                    1 addEventListener('error', () => { console.log(#); queueMicrotask(() => console.log(#)); });
                    1 addEventListener('unhandledrejection', () => { console.log(#); queueMicrotask(() => console.log(#)); });
                    1 onrejectionhandled = () => console.log(#);
                    1 document.addEventListener('DOMContentLoaded', () => <callback>);
                    """);

    static final Grammar RACE_FREE = TASKS.with("delay", "1 0").with("program", """
            5 %1$s<watcher> <script>
            2 %1$s<observer> <listener> <listener> <statements> // @click button
            1 %1$s<watcher> <statement> <steps> <statements> export {};
            """.formatted(PAGE));

    /** Frames and delays too. */
    private static final Grammar TIMED =
            TASKS.with("delay", """
                    6 0
                    1 1
                    1 10
                    1 20
                    1 40
                    1 100
                    """).with("later", """
                    4 frame = requestAnimationFrame(() => <callback>);
                    3 setTimeout(() => <callback>, <delay>);
                    1 scheduler.postTask(() => <callback>, {delay: <delay>});
                    """).with("statement", """
                    3 <later>
                    1 cancelAnimationFrame(frame); cancelIdleCallback(idle);
                    """).with("program", """
                    3 %1$s<later> <later> <statements>
                    3 %1$ssetTimeout(() => { <later> <later> <statements> }, 100);
                    """.formatted(PAGE));

    static final Grammar WITH_IDLE_TIME = TIMED.with("later", "2 idle = requestIdleCallback(() => <callback>);");

    /** Apart from idle time, since after a click a headless Chromium may find none for seconds. */
    static final Grammar WITH_CLICKS = TIMED.with("program", """
            3 %sbutton.onclick = () => { button.onclick = null; <later> <later> <statements> }; // @click button
            """.formatted(PAGE));

    private PageGrammars() {}
}
