package tessera.engine.line.board;

/** A set of cells that is cheap to change and to list. */
public final class CellSet {
    private final long[] words = new long[Grid.CELLS / Long.SIZE];

    /** One bit for each word that is not zero, so that a sparse set is listed without a scan. */
    private int used;

    public boolean isEmpty() {
        return used == 0;
    }

    public boolean contains(int cell) {
        return (words[cell >> 6] & 1L << cell) != 0;
    }

    public void add(int cell) {
        words[cell >> 6] |= 1L << cell;
        used |= 1 << (cell >> 6);
    }

    public void addAll(CellSet other) {
        for (int left = other.used; left != 0; left &= left - 1) {
            int word = Integer.numberOfTrailingZeros(left);
            words[word] |= other.words[word];
        }
        used |= other.used;
    }

    void toggle(int cell) {
        int word = cell >> 6;
        long bits = words[word] ^ 1L << cell;
        words[word] = bits;
        used = used & ~(1 << word) | (int) ((bits | -bits) >>> 63) << word;
    }

    public void clear() {
        for (; used != 0; used &= used - 1) {
            words[Integer.numberOfTrailingZeros(used)] = 0;
        }
    }

    /** The lowest cell, or {@link Grid#NONE}. */
    public int first() {
        return after(Grid.NONE);
    }

    /** The lowest cell above this one, or {@link Grid#NONE}. */
    public int after(int cell) {
        int word = cell >> 6;
        long bits = words[word] & -2L << cell;
        if (bits == 0) {
            int later = used & -2 << word;
            if (later == 0) {
                return Grid.NONE;
            }
            word = Integer.numberOfTrailingZeros(later);
            bits = words[word];
        }
        return word << 6 | Long.numberOfTrailingZeros(bits);
    }
}
