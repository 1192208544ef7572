package tessera.engine.line.search;

import tessera.engine.line.board.Grid;

/**
 * One thread's memory of what it worked out at inner nodes: the evaluation, whether there is a threat, and the best rated
 * moves. Each iteration comes back to the nodes of the last, and that work is most of their cost.
 */
final class NodeCache {
    static final int MISS = -1;

    private static final int ENTRIES = 1 << 15;

    /** An entry fills one line of the processor's cache: a check, the facts, and the moves with their gaps. */
    private static final int WIDTH = 16;

    private static final int MOVES = WIDTH - 2;
    private static final int GAP_STEP = 128;
    private static final int WIDEST_STEPS = 14;
    private static final int COMPLETE = 15;

    private final int[] entries = new int[ENTRIES * WIDTH];

    /** Where the position's entry is, or {@link #MISS}. It stays there until the next {@link #store}. */
    int find(long hash) {
        int entry = ((int) hash & (ENTRIES - 1)) * WIDTH;
        return entries[entry] == checkOf(hash) ? entry : MISS;
    }

    /** Keeps as many of the best moves as there is room for. */
    void store(long hash, int evaluation, boolean isThreatened, int[] moves, int[] ratings, int count) {
        int best = Integer.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            best = Math.max(best, ratings[i]);
        }
        int steps = count <= MOVES ? COMPLETE : WIDEST_STEPS;
        while (steps > 0 && countWithin(ratings, count, best - reachOf(steps)) > MOVES) {
            steps -= 2;
        }
        int entry = ((int) hash & (ENTRIES - 1)) * WIDTH;
        int kept = 0;
        for (int i = 0; i < count && kept < MOVES; i++) {
            entries[entry + 2 + kept] = best - ratings[i] << Grid.CELL_BITS | moves[i];
            kept += best - ratings[i] <= reachOf(steps) ? 1 : 0;
        }
        entries[entry] = checkOf(hash);
        entries[entry + 1] = evaluation << Short.SIZE | (isThreatened ? 1 << 8 : 0) | steps << 4 | kept;
    }

    int evaluation(int entry) {
        return entries[entry + 1] >> Short.SIZE;
    }

    boolean isThreatened(int entry) {
        return (entries[entry + 1] & 1 << 8) != 0;
    }

    /** Every move that is rated within this much of the best is kept. */
    int reach(int entry) {
        return reachOf(entries[entry + 1] >> 4 & 15);
    }

    /** Gives the number of moves. */
    int read(int entry, int[] moves, int[] ratings) {
        int count = entries[entry + 1] & 15;
        for (int i = 0; i < count; i++) {
            moves[i] = entries[entry + 2 + i] & Grid.CELL_MASK;
            ratings[i] = -(entries[entry + 2 + i] >> Grid.CELL_BITS);
        }
        return count;
    }

    private static int reachOf(int steps) {
        return steps == COMPLETE ? MovePicker.EVERY_GAP : steps * GAP_STEP;
    }

    private static int countWithin(int[] ratings, int count, int least) {
        int within = 0;
        for (int i = 0; i < count; i++) {
            within += least - 1 - ratings[i] >>> 31;
        }
        return within;
    }

    private static int checkOf(long hash) {
        return (int) (hash >>> Integer.SIZE) | 1;
    }
}
