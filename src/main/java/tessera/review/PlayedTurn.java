package tessera.review;

import java.util.List;
import tessera.analysis.PracticalChance;
import tessera.record.Step;
import tessera.record.Stop;
import tessera.rules.Attempt;
import tessera.rules.Move;
import tessera.rules.Outcome;
import tessera.rules.Position;
import tessera.rules.PositionKey;
import tessera.rules.Side;

/**
 * What one player did before the other had a say: a stone, or in Connect6 two.
 *
 * @param from the index in its line of the stop where it began
 */
public record PlayedTurn(int from, Stop end, List<Move> stones) {
    /** Later than this, a position is hardly ever its own mirror image. */
    static final int SYMMETRIC_STONES = 5;

    /** The index of the stop where it ended. */
    public int to() {
        return from + stones.size();
    }

    /** With the mover to move, even where a record of Go gives one side two moves running. */
    public Position before() {
        Position start = end.turnStart();
        return start.toMove() == side() ? start : start.skipTurn();
    }

    public Position after() {
        return end.position();
    }

    public Side side() {
        return end.node().step() instanceof Step.Play play
                ? play.side()
                : end.turnStart().toMove();
    }

    /** In line games a first stone is no choice, and those placed before a swap are meant to be fair, not strong. */
    public boolean isJudged() {
        return before().rules().isScored()
                || before().stonesPlaced() >= Math.max(1, before().rules().stonesOffered());
    }

    /** Whether it is a record's stone on a forbidden point, which nobody can be asked to play. */
    public boolean isForbidden() {
        return after().outcome().orElse(null) instanceof Outcome.Forbidden;
    }

    /** The mover's practical chance, where the first player has this one with best play. */
    double practicalChance(double winChance) {
        return PracticalChance.ofEstimate(after().rules(), side() == Side.FIRST ? winChance : 1 - winChance);
    }

    /** How much more practical chance one finding gives the mover than another. */
    double gain(Finding one, Finding other) {
        return practicalChance(one.winChance()) - practicalChance(other.winChance());
    }

    /** Whether a line starts with this turn, if only in another order or as its mirror image. */
    public boolean opens(List<Move> line) {
        Position reached = before();
        for (Move move : line.subList(0, Math.min(line.size(), stones.size()))) {
            if (!(reached.attempt(move) instanceof Attempt.Played played)) {
                return false;
            }
            reached = played.position();
        }
        return PositionKey.of(reached).value() == PositionKey.of(after()).value();
    }
}
