package tessera.engine.line.search;

import java.util.Arrays;
import tessera.engine.line.board.Grid;

/**
 * What searches have learned of positions. An entry is one long, so threads share the table without locks. Two
 * positions are now and then mistaken for each other, which costs a little strength and never touches a proof.
 */
public final class TranspositionTable {
    static final long MISS = 0;
    static final int UPPER = 1;
    static final int LOWER = 2;
    static final int EXACT = UPPER | LOWER;
    static final int MAX_DEPTH = 1023;

    private static final int BUCKET = 4;
    private static final int SCORE_SHIFT = 10;
    private static final int DEPTH_SHIFT = 26;
    private static final int BOUND_SHIFT = 36;
    private static final int AGE_SHIFT = 38;
    private static final int CHECK_SHIFT = 41;
    private static final int AGES = 8;
    private static final int BUSY_SLOTS = 1 << 12;

    private final long[] entries;
    private final long buckets;
    private final int[] busy = new int[BUSY_SLOTS];
    private int age;
    private long salt;

    public TranspositionTable(long bytes) {
        buckets = Math.max(1, bytes / (BUCKET * Long.BYTES));
        entries = new long[Math.toIntExact(buckets * BUCKET)];
    }

    public void clear() {
        Arrays.fill(entries, 0);
        age = 0;
        salt += 0x9E3779B97F4A7C15L;
    }

    /** Mixed into a hash, it makes a cache forget whenever this table is cleared. The low bits, for the slot, stay. */
    long salt() {
        return salt & -1L << Integer.SIZE;
    }

    /** Marks what is stored as old: still of use, but first to be replaced. */
    public void startSearch() {
        age = (age + 1) % AGES;
    }

    long find(long hash) {
        int first = bucket(hash);
        for (int i = first; i < first + BUCKET; i++) {
            long entry = entries[i];
            if ((entry ^ hash) >>> CHECK_SHIFT == 0) {
                return entry;
            }
        }
        return MISS;
    }

    void store(long hash, int move, int score, int depth, int bound) {
        int first = bucket(hash);
        int victim = first;
        int leastWorth = Integer.MAX_VALUE;
        int kept = move;
        for (int i = first; i < first + BUCKET; i++) {
            long entry = entries[i];
            int searchesAgo = (age - (int) (entry >>> AGE_SHIFT)) & (AGES - 1);
            if ((entry ^ hash) >>> CHECK_SHIFT == 0) {
                if (bound != EXACT && !Scores.isDecided(score) && depth + 3 * Search.PLY < depth(entry)) {
                    return;
                }
                kept = move == Grid.NONE ? move(entry) : move;
                victim = i;
                break;
            }
            int worth = entry == MISS ? Integer.MIN_VALUE : depth(entry) - 4 * Search.PLY * searchesAgo;
            if (worth < leastWorth) {
                leastWorth = worth;
                victim = i;
            }
        }
        entries[victim] = hash >>> CHECK_SHIFT << CHECK_SHIFT
                | (long) age << AGE_SHIFT
                | (long) bound << BOUND_SHIFT
                | (long) Math.max(0, Math.min(MAX_DEPTH, depth)) << DEPTH_SHIFT
                | (score & 0xFFFFL) << SCORE_SHIFT
                | kept;
    }

    /** Marks a move as being searched by the caller, unless another thread is at it. A race only costs some time. */
    boolean claim(long hash, int move) {
        int slot = ((int) hash + move) & (BUSY_SLOTS - 1);
        int mark = (int) (hash >>> Integer.SIZE) | 1;
        boolean free = busy[slot] != mark;
        busy[slot] = mark;
        return free;
    }

    void release(long hash, int move) {
        busy[((int) hash + move) & (BUSY_SLOTS - 1)] = 0;
    }

    private int bucket(long hash) {
        return (int) ((hash & 0xFFFF_FFFFL) * buckets >>> 32) * BUCKET;
    }

    static int move(long entry) {
        return (int) entry & Grid.CELL_MASK;
    }

    static int score(long entry) {
        return (short) (entry >>> SCORE_SHIFT);
    }

    static int depth(long entry) {
        return (int) (entry >>> DEPTH_SHIFT) & MAX_DEPTH;
    }

    static int bound(long entry) {
        return (int) (entry >>> BOUND_SHIFT) & EXACT;
    }
}
