package tessera.engine.line.proof;

import tessera.engine.ProofArchive;
import tessera.engine.line.board.GameBoard;
import tessera.engine.line.board.Grid;
import tessera.rules.Point;

/** The table and its archive, as they bear on the position on one thread's board. */
record ProofMemory(GameBoard board, ProofTable table) {
    /** A step that takes fewer nodes than this is found afresh, which is about as quick as reading it. */
    static final int COSTLY = 1000;

    private static final long SECOND_ATTACKS = 0x5DEECE66D1CE4E5BL;

    long hash(int attacker) {
        return attacker == 0 ? board.hash() : board.hash() ^ SECOND_ATTACKS;
    }

    long find(int attacker) {
        return table.find(hash(attacker));
    }

    /** As {@link #find}, after the table has been told what the archive and the shipped proofs know. */
    long recall(int attacker) {
        if (ShippedProofs.covers(board.rules(), GameBoard.side(attacker))) {
            ShippedProofs.find(board.position()).ifPresent(step -> learn(attacker, step));
        }
        if (hasArchive()) {
            table.archive().find(board.position(), GameBoard.side(attacker)).ifPresent(step -> learn(attacker, step));
        }
        return find(attacker);
    }

    private void learn(int attacker, ProofArchive.Step step) {
        int move = step.move() instanceof Point point ? Grid.cell(point) : Grid.NONE;
        boolean fits = step.stones() <= Prover.MAX_STONES && (board.isLegal(move) || board.side() != attacker);
        if (fits && step.proved()) {
            table.storeWin(hash(attacker), step.stones(), move, step.size());
        } else if (fits) {
            table.storeNote(hash(attacker), step.stones(), move, step.size());
        }
    }

    /** @param work the nodes that it took to find */
    void keepWin(int attacker, int stones, int move, float size, long work) {
        if (table.storeWin(hash(attacker), stones, move, size) && (size >= COSTLY || work >= COSTLY)) {
            archive(attacker, true, stones, move, size);
        }
    }

    void keepNote(int attacker, int stones, int move, float cost, boolean lasts) {
        table.storeNote(hash(attacker), stones, move, cost);
        if (lasts) {
            archive(attacker, false, stones, move, cost);
        }
    }

    private void archive(int attacker, boolean proved, int stones, int move, float size) {
        if (hasArchive()) {
            Point point = move == Grid.NONE ? null : Grid.point(move);
            ProofArchive.Step step = new ProofArchive.Step(proved, stones, point, (long) size);
            table.archive().keep(board.position(), GameBoard.side(attacker), step);
        }
    }

    private boolean hasArchive() {
        return !table.archive().equals(ProofArchive.NONE);
    }
}
