package tessera.book;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import tessera.engine.Candidate;
import tessera.record.Cursor;
import tessera.record.Game;
import tessera.record.GameInfo;
import tessera.record.Glyph;
import tessera.record.InfoField;
import tessera.record.NodePath;
import tessera.record.Notes;
import tessera.rules.Position;
import tessera.rules.PositionKey;
import tessera.text.Chances;

/** A book as a tree, which can be read, edited and drilled like any study. */
public final class BookStudy {
    /** A move that gives up this much of the best one's win chance is marked, so that no drill asks for it. */
    private static final double MISTAKE = 0.1;

    private BookStudy() {}

    public static String title(Book book) {
        return book.rules().title() + " book (engine analysis)";
    }

    /** The best move comes first. A position that arises twice is continued only where it is reached soonest. */
    public static Game of(Book book) {
        Game game = Cursor.atStart(Game.empty(book.rules()))
                .annotate(notes -> notes.withComment("Engine analysis, not played games. Win chances are estimates."))
                .game()
                .withInfo(GameInfo.NONE.with(InfoField.TITLE, title(book)));
        Set<Long> continued = new HashSet<>();
        Queue<NodePath> open = new ArrayDeque<>(List.of(NodePath.ROOT));
        while (!open.isEmpty()) {
            NodePath path = open.remove();
            Position position = game.standingAt(path).position();
            List<Candidate> moves =
                    continued.add(PositionKey.of(position).value()) ? book.movesAt(position) : List.of();
            for (Candidate move : moves) {
                Cursor after =
                        new Cursor(game, path).play(move.move()).annotate(none -> notes(position, move, moves.get(0)));
                game = after.game();
                open.add(after.path());
            }
        }
        return game;
    }

    private static Notes notes(Position before, Candidate move, Candidate best) {
        String name = NamedOpening.at(before.play(move.move()))
                .map(NamedOpening::title)
                .orElse("");
        String chance = "Engine: " + Chances.estimate(move.winChance()) + " for "
                + before.rules().nameOf(before.toMove()) + ".";
        return Notes.NONE
                .withName(name)
                .withComment(name.isEmpty() ? chance : "The " + name + ". " + chance)
                .withGlyph(best.winChance() - move.winChance() >= MISTAKE ? Glyph.MISTAKE : null);
    }
}
