package tessera.engine.line.search;

import tessera.engine.line.board.CellSet;
import tessera.engine.line.board.MoveLists;

/** What one ply of the search keeps while deeper ones run. */
final class PlyFrame {
    /** How much choice the side to move has. */
    enum Pressure {
        NONE,
        THREAT,
        FOUR
    }

    final MovePicker picker = new MovePicker();
    final CellSet defences = new CellSet();
    final int[] tried = MoveLists.newList();

    /** The moves that another thread was at, each with its reduction in the high bits. */
    final int[] deferred = MoveLists.newList();

    /** Second stones of a turn that has been dealt with in the other order. */
    final CellSet barred = new CellSet();

    final int[] line = new int[Search.MAX_PLY + 1];
    int lineLength;
    Pressure pressure = Pressure.NONE;
    int answers;
    int tableMove;
    int staticEvaluation;

    /** That, corrected by the table. */
    int evaluation;

    /** Up to which gap the picker has all the moves, if it was filled from the cache; otherwise less than 0. */
    int cachedReach;

    int triedCount;
    int alpha;
    int best;
    int bestMove;

    /** Takes the move and the next ply's line as its own. */
    void extendLine(int move, PlyFrame next) {
        line[0] = move;
        System.arraycopy(next.line, 0, line, 1, next.lineLength);
        lineLength = next.lineLength + 1;
    }
}
