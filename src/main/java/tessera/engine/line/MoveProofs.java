package tessera.engine.line;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tessera.engine.Candidate;
import tessera.engine.Proof;
import tessera.engine.line.proof.Prover;
import tessera.engine.line.proof.Style;
import tessera.engine.line.search.RootMove;
import tessera.engine.line.search.Scores;

/** The moves of a job's position that are proved to win or to lose. */
final class MoveProofs {
    /** Up to this many stones, a proof is always the shortest. */
    static final int EXACT_STONES = 3;

    private final Job job;
    private final int side;
    private final Map<Integer, Candidate> proved = new HashMap<>();
    private int threatStones = EXACT_STONES + 1;

    MoveProofs(Job job) {
        this.job = job;
        side = job.board.side();
    }

    @Nullable
    Candidate of(int cell) {
        return proved.get(cell);
    }

    List<Candidate> wins() {
        return Candidate.differentTurns(
                proved.values().stream()
                        .filter(move -> move.winIn() != null)
                        .sorted(Comparator.comparing(Candidate::winIn))
                        .toList(),
                job.position);
    }

    /**
     * Tries every move for a win of this many stones, until there are as many wins as were asked for.
     *
     * @return whether it got to the end; if not, the table lets another call go on from there
     */
    boolean findWins(int[] cells, int stones) {
        int found = wins().size();
        for (int i = 0; i < cells.length && found < job.limits.lines() && !job.budget.stopped(); i++) {
            if (!proved.containsKey(cells[i])) {
                job.board.play(cells[i]);
                keep(cells[i], side, job.prover.prove(side, stones - 1, Style.EXHAUSTIVE));
                job.board.undo();
                found = proved.containsKey(cells[i]) ? wins().size() : found;
            }
        }
        return !job.budget.stopped();
    }

    /**
     * Looks for the shortest win by threats alone, which the search may overlook for a slower one. A later call goes on
     * from where the budget stopped this one.
     */
    boolean shortenByThreats() {
        int shortest =
                wins().stream().map(Candidate::winIn).filter(Objects::nonNull).reduce(Prover.MAX_STONES, Math::min);
        for (; threatStones < shortest && !job.budget.stopped(); threatStones += job.budget.stopped() ? 0 : 1) {
            if (keepWin(job.prover.prove(side, threatStones, Style.THREATS))) {
                return true;
            }
        }
        return false;
    }

    /** Takes in a long win that was proved before, which the search may never see. */
    void recallWin() {
        int length = job.prover.recalled(side);
        if (length > EXACT_STONES && wins().isEmpty()) {
            keepWin(length);
        }
    }

    private boolean keepWin(int length) {
        if (length != Prover.UNPROVED) {
            int cell = job.prover.provedMove(side);
            job.board.play(cell);
            keep(cell, side, length - 1);
            job.board.undo();
        }
        return length != Prover.UNPROVED;
    }

    /** Tries to prove the result that the search believes in, or to shorten a proof that is longer than its belief. */
    boolean confirm(RootMove move) {
        Candidate known = proved.get(move.cell());
        int winner = move.score() > 0 ? side : side ^ 1;
        int ownStone = winner == side ? 1 : 0;
        int believed = (Scores.pliesToEnd(move.score()) + 1) / 2;
        int stones = known == null || known.proof() == null
                ? Prover.MAX_STONES
                : known.proof().stones() - 1;
        if (!Scores.isDecided(move.score()) || stones < Math.max(believed, EXACT_STONES)) {
            return false;
        }
        job.board.play(move.cell());
        int length = job.prover.proveShortest(winner, EXACT_STONES - ownStone, Style.EXHAUSTIVE);
        if (length == Prover.UNPROVED) {
            length = job.budget.within(
                    job.budget.left() / 3,
                    () -> job.prover.proveShortest(winner, Math.min(stones, believed) - ownStone, Style.THREATS));
        }
        if (length == Prover.UNPROVED) {
            length = job.prover.prove(winner, stones - ownStone, Style.GUIDED);
        }
        keep(move.cell(), winner, length);
        job.board.undo();
        return length != Prover.UNPROVED;
    }

    /** The board holds the position after the move. */
    private void keep(int cell, int winner, int length) {
        if (length != Prover.UNPROVED) {
            int[] rest = job.provedLine(winner, length);
            int[] line = new int[rest.length + 1];
            line[0] = cell;
            System.arraycopy(rest, 0, line, 1, rest.length);
            Proof proof = winner == side ? Proof.winIn(length + 1) : Proof.lossIn(length);
            proved.put(cell, new Candidate(Job.moves(line), proof.wins() ? 1 : 0, proof));
        }
    }
}
