package tessera.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tessera.rules.Move;
import tessera.rules.Position;

/**
 * A move that the engine would consider.
 *
 * @param line the play that it expects, starting with the move itself
 * @param winChance from 0 to 1, for the side to move; exactly 0 or 1 only with a proof
 * @param scoreLead in Go, the points by which the side to move is expected to win, komi included; null if not known
 * @param visits how many playouts or visits a tree search spent on the move; 0 from other searches
 * @param claim a proof from outside that the solver has not made again, so that the chance is still an estimate
 */
public record Candidate(
        List<Move> line,
        double winChance,
        @Nullable Proof proof,
        @Nullable Double scoreLead,
        long visits,
        @Nullable Proof claim) {
    /** The most that an estimate gives, so that none looks like a proof. */
    public static final double SUREST = 0.994;

    public Candidate(
            List<Move> line, double winChance, @Nullable Proof proof, @Nullable Double scoreLead, long visits) {
        this(line, winChance, proof, scoreLead, visits, null);
    }

    public Candidate(List<Move> line, double winChance, @Nullable Proof proof) {
        this(line, winChance, proof, null, 0);
    }

    /** The nearest chance that an estimate may give. */
    public static double asEstimate(double winChance) {
        return Math.max(1 - SUREST, Math.min(SUREST, winChance));
    }

    public Move move() {
        return line.get(0);
    }

    /** The stones that the mover places before the opponent's turn, whose order does not matter. */
    public Set<Move> turn(Position position) {
        return Set.copyOf(position.turn().movesOf(line));
    }

    /** Without those that are an earlier one's turn in another order, or only a part of it. */
    public static List<Candidate> differentTurns(List<Candidate> candidates, Position position) {
        List<Candidate> different = new ArrayList<>();
        for (Candidate candidate : candidates) {
            Set<Move> turn = candidate.turn(position);
            if (different.stream().noneMatch(earlier -> earlier.turn(position).containsAll(turn))) {
                different.add(candidate);
            }
        }
        return List.copyOf(different);
    }

    public @Nullable Integer winIn() {
        return proof != null && proof.wins() ? proof.stones() : null;
    }

    public @Nullable Integer lossIn() {
        return proof != null && !proof.wins() ? proof.stones() : null;
    }
}
