package trainer.engine.explain;

import java.util.ArrayList;
import java.util.List;
import trainer.engine.trace.History;
import trainer.engine.trace.Job;
import trainer.engine.trace.Lane;
import trainer.engine.trace.Output;
import trainer.engine.trace.Place;
import trainer.engine.trace.Trace;

/** Why a line printed: what led to it, link by link from the script. */
public final class Causes {
    /** A longer chain keeps half of this many links at each end. */
    private static final int MOST_LINKS = 8;

    private Causes() {}

    /**
     * One link of a chain.
     *
     * @param step the index of the step that shows it
     * @param text a sentence
     */
    public record Link(int step, String text) {}

    /** The script's link comes first, and the printing last. */
    public static List<Link> of(Trace trace, Output printed) {
        Output origin = origin(trace, printed);
        List<Place> places = trace.causes(origin.place());
        var links = new ArrayList<Link>();
        for (int i = 0; i + 1 < places.size(); i++) {
            Place place = places.get(i);
            links.add(link(
                    trace, place, startsOff(trace.history(places.get(i + 1).job()), place)));
        }
        Place last = origin.place();
        String text = Words.quote(origin.text());
        if (origin.equals(printed)) {
            links.add(link(trace, last, "prints " + text + onLine(last)));
        } else {
            links.add(link(trace, last, "pushes " + text + " onto an array" + onLine(last)));
            links.add(link(trace, printed.place(), "prints it later" + onLine(printed.place())));
        }
        return shortened(links);
    }

    /** The chain on one line: {@code script → timer · line 2 → "kiln"}. */
    public static String brief(Trace trace, Output printed) {
        var labels = new ArrayList<>(trace.causes(origin(trace, printed).place()).stream()
                .map(place -> place.job().label())
                .toList());
        if (labels.size() > MOST_LINKS) {
            int hidden = labels.size() - MOST_LINKS;
            labels.subList(MOST_LINKS / 2, MOST_LINKS / 2 + hidden).clear();
            labels.add(MOST_LINKS / 2, hidden + " more");
        }
        labels.add(Words.quote(printed.text()));
        return String.join(" → ", labels);
    }

    /** The push that saved a line up for printing later, or else the line itself. */
    public static Output origin(Trace trace, Output printed) {
        List<Output> batch = trace.output().stream()
                .filter(item -> item.place().job().id() == printed.place().job().id())
                .filter(item -> item.place().line() == printed.place().line())
                .toList();
        int index = batch.indexOf(printed);
        if (index < 0 || batch.size() < 2) return printed;
        // The batch is the array only if all of it was pushed, in this order, before any of it printed.
        int start = batch.get(0).place().moment();
        var pushes = new ArrayList<Output>();
        for (Output push : trace.collected()) {
            if (pushes.size() == batch.size() || push.place().moment() > start) break;
            if (push.text().equals(batch.get(pushes.size()).text())) pushes.add(push);
        }
        return pushes.size() == batch.size() ? pushes.get(index) : printed;
    }

    private static String startsOff(History next, Place place) {
        Job job = next.job();
        if (job.isTimer()) return "sets " + job.phrase();
        if (!place.equals(next.asked()) && job.lane() == Lane.MICROTASKS) {
            return "settles a promise, which queues " + job.phrase();
        }
        if (job.kind() == Job.Kind.AWAIT) return "reaches an await, which queues " + job.phrase();
        return (next.queued() - place.moment() <= 1 ? "queues " : "asks for ") + job.phrase();
    }

    private static String onLine(Place place) {
        return place.line() == 0 ? "" : " on line " + place.line();
    }

    private static Link link(Trace trace, Place place, String does) {
        return new Link(trace.indexOf(place.moment()), Words.capital(place.job().phrase()) + " " + does + ".");
    }

    private static List<Link> shortened(List<Link> links) {
        int hidden = links.size() - MOST_LINKS;
        if (hidden < 2) return List.copyOf(links);
        var kept = new ArrayList<>(links.subList(0, MOST_LINKS / 2));
        kept.add(new Link(links.get(MOST_LINKS / 2).step(), hidden + " more jobs follow, each set off by the last."));
        kept.addAll(links.subList(MOST_LINKS / 2 + hidden, links.size()));
        return List.copyOf(kept);
    }
}
