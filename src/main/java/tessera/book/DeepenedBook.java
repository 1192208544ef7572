package tessera.book;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import tessera.analysis.AnalysisStore;
import tessera.analysis.Deepening;
import tessera.analysis.KnownPosition;
import tessera.engine.Candidate;
import tessera.engine.Engine;
import tessera.engine.line.LikelyOpenings;
import tessera.rules.LineRules;
import tessera.rules.Move;
import tessera.rules.Position;
import tessera.rules.PositionHistory;
import tessera.rules.PositionKey;

/** Makes a book by deepening the start and the named openings, and then searching the openings that people are likely to play. An engine with one thread makes the same one every time. */
public final class DeepenedBook {
    /** How many moves a position keeps, by the stones placed. People's first moves are far more varied than the best ones. */
    private static final List<Integer> WIDTHS = List.of(1, 16, 24, 9, 5, 4, 2);

    /** The share of the positions that go to the best lines. */
    private static final double DEEPENED = 0.3;

    private static final int LINE_STONES = 8;

    private DeepenedBook() {}

    /** @param nodes how many to search for each move that is kept */
    public static Book make(Engine engine, LineRules rules, long nodes, int positions, DoubleConsumer progress) {
        List<Position> roots = new ArrayList<>(List.of(rules.start()));
        for (NamedOpening opening : NamedOpening.under(rules)) {
            for (int stones = 1; stones <= opening.line().size(); stones++) {
                roots.add(rules.start().play(opening.line().subList(0, stones)));
            }
        }
        Deepening.Plan plan = new Deepening.Plan(nodes, WIDTHS, true);
        Map<Long, Position> searched = new LinkedHashMap<>();
        try (AnalysisStore store = AnalysisStore.inMemory()) {
            Deepening deepening = new Deepening(store, List.of(engine), plan);
            Consumer<Deepening.Progress> listener = reached -> {
                Optional.ofNullable(reached.last())
                        .ifPresent(last ->
                                searched.putIfAbsent(PositionKey.of(last).value(), last));
                progress.accept((double) searched.size() / positions);
            };
            int deepened = Math.min(positions, Math.max(roots.size(), (int) (DEEPENED * positions)));
            deepening.run(roots, () -> searched.size() >= deepened, listener);
            deepening.run(LikelyOpenings.of(rules, positions), () -> searched.size() >= positions, listener);
            Map<Long, Supplier<Book.Page>> pages = new LinkedHashMap<>();
            searched.entrySet().stream()
                    .sorted(Map.Entry.comparingByValue(Comparator.comparingInt(Position::stonesPlaced)))
                    .forEach(each -> {
                        Book.Page page = page(
                                store.known(each.getValue()).orElseThrow(),
                                plan.width(each.getValue()),
                                searched.keySet());
                        pages.put(each.getKey(), () -> page);
                    });
            return agreeing(new Book(rules, nodes, pages));
        }
    }

    /**
     * Gives each move the value of the page that it leads to. The store may hold one below that, where a longer search
     * passed the move over, but a reader would see the book contradict itself.
     */
    static Book agreeing(Book book) {
        Map<Long, Supplier<Book.Page>> pages = new LinkedHashMap<>();
        List<Book.Page> latestFirst = new ArrayList<>(book.pages());
        latestFirst.forEach(page -> pages.put(book.keyOf(page).value(), () -> page));
        Collections.reverse(latestFirst);
        Book agreeing = new Book(book.rules(), book.nodes(), pages);
        for (Book.Page page : latestFirst) {
            Position position = book.rules().start().play(page.line());
            List<Candidate> moves = new ArrayList<>();
            for (Candidate move : page.moves()) {
                Position next = position.play(move.move());
                double chance = agreeing.movesAt(next).stream()
                        .findFirst()
                        .map(best -> next.toMove() == position.toMove() ? best.winChance() : 1 - best.winChance())
                        .orElse(move.winChance());
                moves.add(entry(move.line(), chance));
            }
            moves.sort(Comparator.comparingDouble(move -> -move.winChance()));
            pages.put(book.keyOf(page).value(), () -> new Book.Page(page.line(), page.depth(), moves));
        }
        return agreeing;
    }

    private static Candidate entry(List<Move> line, double chance) {
        return new Candidate(
                line.stream().limit(LINE_STONES).toList(),
                Math.round(Candidate.asEstimate(chance) * 1000) / 1000.0,
                null);
    }

    /** The best moves, and any other that leads to a page, such as a named opening's. */
    private static Book.Page page(KnownPosition known, int width, Set<Long> pages) {
        Position position = known.analysis().position();
        List<Candidate> moves = new ArrayList<>();
        for (Candidate candidate : known.analysis().candidates()) {
            if (moves.size() < width
                    || pages.contains(
                            PositionKey.of(position.play(candidate.move())).value())) {
                moves.add(entry(candidate.line(), candidate.winChance()));
            }
        }
        return new Book.Page(
                position.history().moves().stream()
                        .map(PositionHistory.Entry::move)
                        .toList(),
                known.analysis().depth(),
                moves);
    }
}
