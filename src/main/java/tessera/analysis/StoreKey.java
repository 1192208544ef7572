package tessera.analysis;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import tessera.rules.Board;
import tessera.rules.Move;
import tessera.rules.Point;
import tessera.rules.Position;
import tessera.rules.PositionHistory;
import tessera.rules.PositionKey;
import tessera.rules.Refusal;
import tessera.rules.Symmetry;

/**
 * Names a position in the store: the same under symmetry and for every order of moves, and different for any other
 * rules, options, komi, captures or ko. Files keep these values, so the way in which they are made must never change.
 *
 * @param symmetries all that turn the position into its standard orientation; several if it is symmetrical
 */
record StoreKey(long value, List<Symmetry> symmetries, int size) {
    /** Players write their openings to the right of the centre and below it. */
    static final Comparator<List<? extends Move>> USUAL_FIRST =
            (one, other) -> Arrays.compare(places(one), places(other));

    /** @param engine the name of an outside engine, whose estimates are kept apart; empty for the built-in one */
    static StoreKey of(Position position, String engine) {
        Board board = position.board();
        int size = board.size();
        PositionKey stones = PositionKey.of(position);
        // The opening rules keep their distances from a centre that an even board does not have in its middle.
        boolean lopsided = size % 2 == 0
                && position.stonesPlaced() <= 2
                && position.rules().isWonByLine();
        Board standard = board.transformed(stones.symmetry());
        List<Symmetry> fitting = lopsided
                ? List.of(Symmetry.IDENTITY)
                : Symmetry.ALL.stream()
                        .filter(turn -> board.transformed(turn).equals(standard))
                        .toList();
        List<Point> barred = barredByKo(position);
        TreeMap<String, List<Symmetry>> byKo = fitting.stream()
                .collect(Collectors.groupingBy(
                        turn -> barred.stream()
                                .map(point -> turn.apply(point, size))
                                .sorted()
                                .toList()
                                .toString(),
                        TreeMap::new,
                        Collectors.toList()));
        String name = String.join(
                "|",
                position.rules().fullId(),
                lopsided ? position.toString() : Long.toString(stones.value()),
                byKo.firstKey(),
                Integer.toString(position.passes()),
                engine);
        UUID digest = UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8));
        return new StoreKey(
                digest.getMostSignificantBits() ^ digest.getLeastSignificantBits(),
                byKo.firstEntry().getValue(),
                size);
    }

    /** The symmetry that takes a line to the standard orientation, so that moves which mirror each other become one. */
    Symmetry standardFor(List<Move> line) {
        return Collections.min(symmetries, Comparator.comparing(symmetry -> symmetry.apply(line, size), USUAL_FIRST));
    }

    /** The ways to play a line of the standard orientation in the position itself, the usual one first. */
    List<List<Move>> images(List<Move> line) {
        return symmetries.stream()
                .map(symmetry -> symmetry.inverse().apply(line, size))
                .sorted(USUAL_FIRST)
                .toList();
    }

    /** Only a stone on a point that has been played before can bring an earlier board back. */
    private static List<Point> barredByKo(Position position) {
        if (!position.rules().isScored()) {
            return List.of();
        }
        PositionHistory history = position.history();
        Set<Move> played = new HashSet<>(history.origin().board().pointsOf(position.toMove()));
        history.moves().forEach(entry -> played.add(entry.move()));
        return position.board().pointsOf(null).stream()
                .filter(played::contains)
                .filter(point -> position.refusal(point)
                        .filter(why -> why == Refusal.KO || why == Refusal.SUPERKO)
                        .isPresent())
                .toList();
    }

    private static int[] places(List<? extends Move> line) {
        return line.stream()
                .mapToInt(move ->
                        move instanceof Point point ? point.row() - Point.MAX_SIZE * point.column() : Point.MAX_SIZE)
                .toArray();
    }
}
