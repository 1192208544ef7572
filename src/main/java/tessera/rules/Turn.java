package tessera.rules;

import java.util.List;

/** Who is to move, and how many stones they place before the turn changes hands. */
public record Turn(Side side, int stonesLeft) {
    public static Turn of(Side side) {
        return new Turn(side, 1);
    }

    /** The turn after one more stone. */
    public Turn next(int stonesPerTurn) {
        return stonesLeft > 1 ? new Turn(side, stonesLeft - 1) : new Turn(side.opponent(), stonesPerTurn);
    }

    /** The moves at the start of a line that still belong to this turn. */
    public List<Move> movesOf(List<Move> line) {
        return line.subList(0, Math.min(line.size(), stonesLeft));
    }
}
