package tessera.analysis;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import tessera.engine.line.eval.Evaluations;
import tessera.rules.Move;
import tessera.rules.Position;

/**
 * Hands out the searches of a {@link Deepening}, the cheapest first. A line costs a little for each stone, and besides
 * all that its moves give up in log-odds: odds, because a lost percent matters far more to the side that has only ten.
 */
final class Frontier {
    private static final double STONE_COST = 0.2;

    /** Parts moves that all read 99%. */
    private static final double RANK_COST = 0.05;

    /** What it costs to search a position again with {@link #GROWTH} times the nodes and one more line. */
    private static final double REVISIT_COST = 0.7;

    private static final int GROWTH = 4;
    private static final int MOST_REVISITS = 12;

    /** Searches after more revisits take over a few seconds, which a kill would lose, so they wait for all other work. */
    private static final int USUAL_REVISITS = 3;

    /** Costs change as values pass back, so the tree is walked afresh: after each search, if it is no larger than this. */
    private static final int WALKED_PER_SEARCH = 30;

    private static final int PATIENCE_MILLIS = 50;

    record Task(Located at, long nodes, int lines, int revisits) {}

    /** A position to look at, or with a task a search that is due. */
    private record Lead(
            double cost,
            long order,
            Supplier<Located> place,
            @Nullable Task task) {}

    private final AnalysisStore store;
    private final Deepening.Plan plan;
    private final List<Located> roots = new ArrayList<>();
    private final BooleanSupplier stopped;
    private final Consumer<Deepening.Progress> listener;
    private final Queue<Lead> leads =
            new PriorityQueue<>(Comparator.comparingDouble(Lead::cost).thenComparingLong(Lead::order));
    private final Set<Long> walked = new HashSet<>();
    private final Set<Long> busy = new HashSet<>();

    /** The nodes of this run's searches, so that it moves on even if the size limit drops what it found. */
    private final Map<Long, Long> given = new HashMap<>();

    private @Nullable Task postponed;
    private long revisitNodes;
    private long order;
    private int sinceWalk;
    private Deepening.Progress progress;

    Frontier(
            AnalysisStore store,
            Deepening.Plan plan,
            List<Position> positions,
            String engine,
            BooleanSupplier stopped,
            Consumer<Deepening.Progress> listener) {
        this.store = store;
        this.plan = plan;
        this.stopped = stopped;
        this.listener = listener;
        positions.stream()
                .takeWhile(position -> !stopped.getAsBoolean())
                .forEach(position -> roots.add(Located.of(position, engine)));
        progress = new Deepening.Progress(countSearched(), 0, 0, null);
        listener.accept(progress);
    }

    /** Runs searches on the caller's thread until there are none or it is stopped. Each returns its nodes. */
    void serve(ToLongFunction<Task> search) {
        for (Task task = take(); task != null; task = take()) {
            boolean fresh = !store.get(task.at()).wasSearched();
            long nodes = search.applyAsLong(task);
            finish(task, nodes, fresh && store.get(task.at()).wasSearched());
        }
    }

    synchronized Deepening.Progress progress() {
        return progress;
    }

    private synchronized void finish(Task task, long nodes, boolean added) {
        busy.remove(task.at().key().value());
        sinceWalk++;
        progress = new Deepening.Progress(
                progress.positions() + (added ? 1 : 0),
                progress.searched() + 1,
                progress.nodes() + nodes,
                task.at().position());
        listener.accept(progress);
        notifyAll();
    }

    private synchronized @Nullable Task take() {
        while (!stopped.getAsBoolean()) {
            if (walked.isEmpty() || sinceWalk > (leads.isEmpty() ? 0 : walked.size() / WALKED_PER_SEARCH)) {
                startWalk();
            }
            Task task = next();
            if (task != null) {
                busy.add(task.at().key().value());
                given.put(task.at().key().value(), task.nodes());
                revisitNodes += task.revisits() > 0 ? task.nodes() : 0;
                return task;
            }
            if (sinceWalk == 0 && (busy.isEmpty() || !awaitOthers())) {
                return null;
            }
        }
        return null;
    }

    /** Revisits get a third of a run at most while there is other work, or short runs would only ever begin a long one. */
    private @Nullable Task next() {
        while (!leads.isEmpty() && !stopped.getAsBoolean()) {
            Lead lead = leads.remove();
            Task task = lead.task();
            if (task == null) {
                look(lead.place().get(), lead.cost());
            } else if (!busy.contains(task.at().key().value())) {
                boolean affordable = task.revisits() <= USUAL_REVISITS
                        && 3 * (revisitNodes + task.nodes()) <= progress.nodes() + task.nodes();
                if (task.revisits() == 0 || affordable) {
                    return task;
                }
                postponed = postponed == null ? task : postponed;
            }
        }
        Task last = sinceWalk == 0 && busy.isEmpty() && !stopped.getAsBoolean() ? postponed : null;
        postponed = null;
        return last;
    }

    private boolean awaitOthers() {
        try {
            wait(PATIENCE_MILLIS);
            return true;
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private void startWalk() {
        leads.clear();
        walked.clear();
        sinceWalk = 0;
        postponed = null;
        roots.forEach(root -> leads.add(new Lead(0, order++, () -> root, null)));
    }

    private void look(Located at, double cost) {
        if (!walked.add(at.key().value())
                || at.position().isOver()
                || at.position().bothPassed()) {
            return;
        }
        KeptPosition kept = store.get(at);
        Optional<Valuation> value = kept.value();
        if (value.map(Valuation::proof).isPresent()) {
            return;
        }
        long first = plan.nodes(at.position());
        long mine = given.getOrDefault(at.key().value(), 0L);
        long done = kept.searches().stream()
                .filter(search -> search.effort().network() >= Evaluations.GENERATION)
                .mapToLong(KeptSearch::allowedNodes)
                .reduce(mine, Math::max);
        // A claim, and moves that were refuted by another hand, get one search in each run whatever was done before.
        boolean due = done < first || (mine == 0 && (value.map(Valuation::claim).isPresent() || kept.isUndermined()));
        int revisits = due ? 0 : 1 + (SearchEffort.doublings(done / first) - 1) / 2;
        if (due || (!plan.isBook() && revisits <= MOST_REVISITS)) {
            Task task = new Task(
                    at, first * (long) Math.pow(GROWTH, revisits), plan.width(at.position()) + revisits, revisits);
            leads.add(new Lead(
                    cost + (kept.isUndermined() ? 0.5 : 1) * revisits * REVISIT_COST,
                    due ? -1 : order++,
                    () -> at,
                    task));
        }
        if (due) {
            return;
        }
        List<KeptPosition.Ranked> ranked = kept.ranked();
        int width = plan.isBook() ? Math.min(ranked.size(), plan.width(at.position())) : ranked.size();
        double before =
                plan.isBook() ? Math.max(cost, STONE_COST * at.position().stonesPlaced()) : cost;
        for (int rank = 0; rank < width; rank++) {
            Move move = ranked.get(rank).move().move();
            Valuation each = ranked.get(rank).value();
            if (each.proof() == null && at.allows(move)) {
                double lost = odds(ranked.get(0).value()) - odds(each);
                leads.add(new Lead(before + STONE_COST + RANK_COST * rank + lost, order++, () -> at.after(move), null));
            }
        }
    }

    private long countSearched() {
        Set<Long> seen = new HashSet<>();
        Deque<Long> open = new ArrayDeque<>();
        roots.stream().map(root -> root.key().value()).filter(seen::add).forEach(open::add);
        long count = 0;
        while (!open.isEmpty() && !stopped.getAsBoolean()) {
            long key = open.remove();
            KeptPosition kept = store.read(table -> table.get(key)).orElse(KeptPosition.empty(0));
            count += kept.wasSearched() ? 1 : 0;
            kept.moves().stream().map(KeptMove::child).filter(seen::add).forEach(open::add);
        }
        return count;
    }

    /** StrictMath gives the same bits on every machine. */
    private static double odds(Valuation value) {
        return StrictMath.log((double) value.chance() / (Valuation.CERTAIN - value.chance()));
    }
}
