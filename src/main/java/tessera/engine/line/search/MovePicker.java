package tessera.engine.line.search;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tessera.engine.line.board.Grid;
import tessera.engine.line.board.MoveLists;
import tessera.engine.line.eval.Evaluator;

/** One node's moves, handed out best first. Most nodes need only a few, so they are never sorted. */
public final class MovePicker {
    static final int EVERY_GAP = 1 << 20;

    private final int[] moves = MoveLists.newList();
    private final int[] ratings = MoveLists.newList();
    private int left;
    private int bestRating;
    private int gap;

    /** The list to fill before {@link #rate}. */
    public int[] moves() {
        return moves;
    }

    /** Without an evaluator the order is arbitrary, which suits a node where rating would cost more than it saves. */
    public void rate(int count, @Nullable Evaluator evaluator) {
        left = count;
        bestRating = Integer.MIN_VALUE;
        if (count > 1 && evaluator != null) {
            evaluator.rate(moves, count, ratings);
        } else {
            Arrays.fill(ratings, 0, count, 0);
        }
    }

    void keepIn(NodeCache cache, long hash, int evaluation, boolean isThreatened) {
        cache.store(hash, evaluation, isThreatened, moves, ratings, left);
    }

    void takeFrom(NodeCache cache, int entry) {
        left = cache.read(entry, moves, ratings);
        bestRating = Integer.MIN_VALUE;
    }

    void addHistory(MoveHistory history, int side, int ply) {
        for (int i = 0; i < left; i++) {
            ratings[i] += history.bonus(side, ply, moves[i]);
        }
    }

    /** Takes out moves that have been dealt with, whatever their high bits. They still count for the others' gaps. */
    void drop(int[] done, int count) {
        for (int i = left - 1; i >= 0; i--) {
            for (int j = 0; j < count; j++) {
                if ((done[j] & Grid.CELL_MASK) == moves[i]) {
                    take(i);
                    break;
                }
            }
        }
    }

    /** The best move that is left, or {@link Grid#NONE}. */
    public int next() {
        if (left == 0) {
            return Grid.NONE;
        }
        int best = Integer.MIN_VALUE;
        for (int i = 0; i < left; i++) {
            best = Math.max(best, ratings[i] << Grid.CELL_BITS | i);
        }
        return take(best & Grid.CELL_MASK);
    }

    private int take(int index) {
        int move = moves[index];
        bestRating = Math.max(bestRating, ratings[index]);
        gap = bestRating - ratings[index];
        left--;
        moves[index] = moves[left];
        ratings[index] = ratings[left];
        return move;
    }

    /** How far the last move's rating was below the first's. */
    public int gap() {
        return gap;
    }
}
