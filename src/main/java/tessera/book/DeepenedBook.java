package tessera.book;

import java.util.ArrayList;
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
            return new Book(rules, nodes, pages);
        }
    }

    /** The best moves, and any other that leads to a page, such as a named opening's. */
    private static Book.Page page(KnownPosition known, int width, Set<Long> pages) {
        Position position = known.analysis().position();
        List<Candidate> moves = new ArrayList<>();
        for (Candidate candidate : known.analysis().candidates()) {
            if (moves.size() < width
                    || pages.contains(
                            PositionKey.of(position.play(candidate.move())).value())) {
                double chance = Candidate.asEstimate(candidate.winChance());
                moves.add(new Candidate(
                        candidate.line().stream().limit(LINE_STONES).toList(),
                        Math.round(chance * 1000) / 1000.0,
                        null));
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
