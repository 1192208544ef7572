package tessera.studio.library.explorer;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import tessera.book.Book;
import tessera.book.NamedOpening;
import tessera.engine.Candidate;
import tessera.library.query.Exploration;
import tessera.library.query.GameAtPosition;
import tessera.library.query.NextMove;
import tessera.practice.repertoire.StudyMove;
import tessera.rules.Attempt;
import tessera.rules.Move;
import tessera.rules.Position;
import tessera.rules.PositionKey;
import tessera.text.Amounts;

/**
 * All that the explorer has found out about one position, and the rows that show it.
 *
 * @param whyNoGames what to say if the library has nothing here
 * @param own the moves of the user's study, by the keys of the positions that they lead to
 */
record ExplorerAnswer(
        Exploration played,
        List<GameAtPosition> games,
        String whyNoGames,
        boolean filtered,
        Optional<Book> book,
        Optional<NamedOpening> opening,
        Map<Long, StudyMove> own) {
    /** The rarer moves are folded away unless they are the user's own, or they would push the book and the games out of sight. */
    private static final int USUAL_MOVES = 8;

    /** How the user wants it listed, and what the links do. */
    record Layout(boolean bestScoring, boolean allMoves, boolean newest, Links links) {}

    record Links(Runnable allMoves, Runnable moreGames, Runnable otherOrder) {}

    Position position() {
        return played.position();
    }

    private List<Candidate> bookMoves() {
        return book.map(found -> found.movesAt(position())).orElse(List.of());
    }

    private boolean bookFitsRules() {
        return book.filter(found -> found.fits(position())).isPresent();
    }

    List<Row> rows(Layout layout) {
        List<Row> rows = new ArrayList<>();
        opening.ifPresent(named -> rows.add(new Row.Opening(named)));
        if (played.games() > 0) {
            addPlayed(rows, layout);
            addBook(rows);
            addGames(rows, layout);
        } else {
            addBook(rows);
            rows.add(new Row.Heading("Library", filtered ? "filtered" : ""));
            rows.add(new Row.Hint(whyNoGames));
        }
        return rows;
    }

    private void addPlayed(List<Row> rows, Layout layout) {
        rows.add(new Row.Heading("Library", Amounts.counted(played.games(), "game") + (filtered ? ", filtered" : "")));
        List<NextMove> moves = layout.bestScoring() ? played.bestScoring() : played.moves();
        rows.add(moves.isEmpty() ? new Row.Hint("No game goes on from here.") : new Row.Columns());
        int usual = layout.allMoves() || moves.size() <= USUAL_MOVES + 1 ? moves.size() : USUAL_MOVES;
        List<NextMove> shown = IntStream.range(0, moves.size())
                .filter(rank -> rank < usual || ownMove(moves.get(rank).move()).isPresent())
                .mapToObj(moves::get)
                .toList();
        for (NextMove next : shown) {
            rows.add(new Row.Played(
                    position().rules(), next, played.share(next), nameAfter(next.move()), ownMove(next.move())));
        }
        if (shown.size() < moves.size()) {
            rows.add(new Row.Link(
                    "Show all " + moves.size() + " moves", layout.links().allMoves()));
        }
    }

    private void addBook(List<Row> rows) {
        List<Candidate> moves = bookMoves();
        if (!moves.isEmpty()) {
            String mover = position().rules().nameOf(position().toMove());
            rows.add(new Row.Heading(
                    "Book: engine analysis", bookFitsRules() ? mover + "'s chance" : "made under the tournament rule"));
            moves.forEach(move -> rows.add(new Row.Booked(move, nameAfter(move.move()), ownMove(move.move()))));
        }
    }

    private void addGames(List<Row> rows, Layout layout) {
        rows.add(new Row.Heading("Games", layout.newest() ? "newest first" : "strongest players first"));
        games.forEach(game -> rows.add(new Row.Game(game)));
        if (games.size() < played.games()) {
            rows.add(new Row.Link("Show more games", layout.links().moreGames()));
        }
        if (played.games() > 1) {
            rows.add(new Row.Link(
                    layout.newest() ? "List the strongest first" : "List the newest first",
                    layout.links().otherOrder()));
        }
    }

    private Optional<StudyMove> ownMove(Move move) {
        return position().attempt(move) instanceof Attempt.Played after
                ? Optional.ofNullable(own.get(PositionKey.of(after.position()).value()))
                : Optional.empty();
    }

    private Optional<NamedOpening> nameAfter(Move move) {
        return position().refusal(move).isEmpty() ? NamedOpening.at(position().play(move)) : Optional.empty();
    }
}
