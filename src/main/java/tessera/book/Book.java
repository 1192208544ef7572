package tessera.book;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import tessera.engine.Analysis;
import tessera.engine.Candidate;
import tessera.rules.LineRules;
import tessera.rules.Move;
import tessera.rules.Position;
import tessera.rules.PositionKey;
import tessera.rules.Symmetry;

/** The engine's best moves in opening positions. A position is found whichever way it is turned or was reached. */
public final class Book {
    private final LineRules rules;
    private final long nodes;
    private final Map<Long, Supplier<Page>> pages;

    /**
     * One position.
     *
     * @param line one way to reach it
     * @param depth that of its own search, to which the pages below it add
     * @param moves best first
     */
    public record Page(List<Move> line, int depth, List<Candidate> moves) {}

    /**
     * @param nodes how many were searched for each move
     * @param pages by their positions' keys. Each is read only when it is wanted, so that a large book opens at once.
     */
    Book(LineRules rules, long nodes, Map<Long, Supplier<Page>> pages) {
        this.rules = rules;
        this.nodes = nodes;
        this.pages = pages;
    }

    public LineRules rules() {
        return rules;
    }

    public long nodes() {
        return nodes;
    }

    public List<Page> pages() {
        return pages.values().stream().map(Supplier::get).toList();
    }

    /** Whether the book's figures hold under the position's rules: the opening rule binds only the third stone. */
    public boolean fits(Position position) {
        return rules.equals(position.rules()) || position.stonesPlaced() >= 3;
    }

    /** Best first, and turned to fit the position, whose opening options need not be the book's. */
    public List<Candidate> movesAt(Position position) {
        return analysisOf(position).map(Analysis::candidates).orElse(List.of());
    }

    Optional<Analysis> analysisOf(Position position) {
        PositionKey key = PositionKey.of(position);
        return Optional.ofNullable(pages.get(key.value())).map(Supplier::get).map(page -> {
            Symmetry turn = keyOf(page).turnTo(key);
            List<Candidate> moves = page.moves().stream()
                    .map(known -> new Candidate(turn.apply(known.line(), rules.size()), known.winChance(), null))
                    .toList();
            return new Analysis(position, moves, page.depth(), nodes * moves.size(), Duration.ZERO);
        });
    }

    PositionKey keyOf(Page page) {
        return PositionKey.of(rules.start().play(page.line()));
    }
}
