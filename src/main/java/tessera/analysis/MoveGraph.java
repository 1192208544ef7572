package tessera.analysis;

import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tessera.engine.Analysis;
import tessera.rules.Position;

/**
 * The kept positions as the known moves join them, within one transaction. A search's lines are handed down to the
 * positions that they pass through, and values are passed back to all that lead to a position that has changed.
 */
final class MoveGraph {
    /** Play never returns to a kept position, but a file from outside may say that it does. */
    private static final int MOST_VISITS = 16;

    private final PositionTable table;
    private final Function<Position, Optional<Analysis>> book;
    private final Set<Long> changed = new LinkedHashSet<>();

    MoveGraph(PositionTable table, Function<Position, Optional<Analysis>> book) {
        this.table = table;
        this.book = book;
    }

    KeptPosition get(Located at) throws SQLException {
        KeptPosition own = own(at);
        return at.engine().equals(AnalysisStore.BUILT_IN)
                ? book.apply(at.position()).map(at::fromBook).map(own::join).orElse(own)
                : own;
    }

    /** The position's row or, if it has none, what the positions before it expect of it. */
    private KeptPosition own(Located at) throws SQLException {
        Optional<KeptPosition> row = table.get(at.key().value());
        if (row.isPresent()) {
            return row.get();
        }
        KeptPosition kept = KeptPosition.empty(at.key().size());
        for (long parent : table.parentsOf(at.key().value())) {
            for (KeptMove move : table.get(parent).map(KeptPosition::moves).orElse(List.of())) {
                kept = move.child() == at.key().value() ? kept.join(at.handedDown(move)) : kept;
            }
        }
        return kept;
    }

    /** Adds what was found in a position, and makes the moves that led to it known moves. */
    void add(Located at, KeptPosition found) throws SQLException {
        Deque<Map.Entry<Located, KeptPosition>> pending = new ArrayDeque<>(List.of(Map.entry(at, found)));
        pending.addAll(at.lastTurn());
        while (!pending.isEmpty()) {
            Map.Entry<Located, KeptPosition> next = pending.remove();
            Located place = next.getKey();
            for (KeptMove move : update(place.key().value(), get(place).join(next.getValue()))) {
                // A position that only one move leads to needs no row until it is searched: get() works it out.
                if ((table.has(move.child()) || table.parentsOf(move.child()).size() > 1)
                        && place.allows(move.move())) {
                    Located child = place.after(move.move());
                    pending.add(Map.entry(child, child.handedDown(move)));
                }
            }
        }
        passBack();
    }

    /** Adds a row of another store, whose position is known by its key alone. */
    void addRow(long key, KeptPosition row) throws SQLException {
        for (KeptMove move : update(
                key, table.get(key).orElse(KeptPosition.empty(row.size())).join(row))) {
            changed.add(move.child());
        }
        passBack();
    }

    /** Returns the moves that lead somewhere and have something new to say of it. */
    private List<KeptMove> update(long key, KeptPosition now) throws SQLException {
        KeptPosition before = table.get(key).orElse(KeptPosition.empty(now.size()));
        changed.add(key);
        if (now.equals(before)) {
            return List.of();
        }
        table.put(key, now);
        List<KeptMove> news = now.moves().stream()
                .filter(move ->
                        move.child() != KeptMove.NOWHERE && !before.moves().contains(move))
                .toList();
        for (KeptMove move : news) {
            table.link(move.child(), key);
        }
        return news;
    }

    private void passBack() throws SQLException {
        Map<Long, Integer> visits = new HashMap<>();
        while (!changed.isEmpty()) {
            long key = changed.iterator().next();
            changed.remove(key);
            Optional<KeptPosition> child = table.get(key);
            if (child.isPresent() && visits.merge(key, 1, Integer::sum) <= MOST_VISITS) {
                passBack(key, child.get().value().orElse(null));
            }
        }
    }

    private void passBack(long child, @Nullable Valuation value) throws SQLException {
        for (long key : table.parentsOf(child)) {
            KeptPosition before = table.get(key).orElse(null);
            if (before != null) {
                KeptPosition now =
                        before.withMoves(move -> move.child() == child ? move.over(value, before.size()) : move);
                if (!now.equals(before)) {
                    table.put(key, now);
                    changed.add(key);
                }
            }
        }
    }
}
