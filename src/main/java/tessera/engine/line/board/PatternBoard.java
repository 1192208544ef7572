package tessera.engine.line.board;

import java.util.Arrays;
import tessera.rules.Point;

/**
 * Stones, with the four line features of every point, from which its traits follow. It knows nothing of turns. Each change goes into a
 * journal, from which it is undone and from which evaluations catch up only when they are asked.
 */
public final class PatternBoard {
    public static final int FEATURE_BITS = 16;
    public static final int FEATURE_MASK = 0xFFFF;

    private static final int LISTS = 4;
    private static final int JOURNAL_LENGTH = 1 << 16;

    /** Cells before the first, so that a line may run off the board there as it may after the last. */
    private static final int MARGIN = 8 * Grid.WIDTH;

    private final LinePatterns patterns;
    private final char[] featureOfKey;
    private final long[] traitsOfFeature;
    private final byte[] listsOfFeature = new byte[1 << FEATURE_BITS];
    private final int[] points;
    private final byte[] contents = new byte[Grid.CELLS];
    private final LineWords words = new LineWords();

    private final long[] features = new long[2 * Grid.CELLS];

    /** One bit for each stone, a row to an int. */
    private final int[] rows = new int[Grid.WIDTH + 2 * LinePatterns.NEAR_DISTANCE];

    private final int size;

    private final CellSet[] lists = new CellSet[2 * LISTS];

    /** For each cell, one bit for each list that it is in. */
    private final char[] listed = new char[Grid.CELLS];

    /** For each changed line: its cell's slot, its direction and its new feature; and then the old features. */
    private final long[] journal = new long[2 * JOURNAL_LENGTH];

    private final char[] toggles = new char[JOURNAL_LENGTH];
    private int journalEnd;
    private int togglesEnd;

    PatternBoard(LinePatterns patterns, int size) {
        this.patterns = patterns;
        featureOfKey = patterns.featureOfKey;
        traitsOfFeature = patterns.traitsOfFeature;
        for (int feature = 0; feature < traitsOfFeature.length; feature++) {
            long both = traitsOfFeature[feature];
            listsOfFeature[feature] = (byte) (listsOf((int) both) | listsOf((int) (both >>> Integer.SIZE)) << LISTS);
        }
        this.size = size;
        Arrays.setAll(lists, i -> new CellSet());
        Arrays.fill(contents, (byte) Grid.WALL);
        points = new int[size * size];
        for (int i = 0; i < points.length; i++) {
            points[i] = Grid.cell(new Point(i % size, i / size));
            contents[points[i]] = Grid.EMPTY;
            words.flip(points[i], Grid.WALL);
        }
    }

    public LinePatterns patterns() {
        return patterns;
    }

    /** Every cell of the board. Not to be changed. */
    public int[] points() {
        return points;
    }

    public int content(int cell) {
        return contents[cell];
    }

    /** How many cells with this content follow {@code cell}. */
    public int run(int cell, int step, int content) {
        int length = 0;
        for (int next = cell + step; contents[next] == content; next += step) {
            length++;
        }
        return length;
    }

    /** The cell's four features, {@link #FEATURE_BITS} each. */
    public long features(int cell) {
        return features[MARGIN + cell];
    }

    /** The {@link Traits} of the side's stone on the cell; 0 if it is taken. */
    public int traits(int cell, int side) {
        long four = features(cell);
        long both = traitsOfFeature[(char) four]
                + traitsOfFeature[(char) (four >>> FEATURE_BITS)]
                + traitsOfFeature[(char) (four >>> 2 * FEATURE_BITS)]
                + traitsOfFeature[(char) (four >>> 3 * FEATURE_BITS)];
        return (int) (both >>> side * Integer.SIZE);
    }

    /** One direction's share of those. */
    public int traits(int cell, int side, int direction) {
        return (int) (traitsOfFeature[(char) (features(cell) >>> direction * FEATURE_BITS)] >>> side * Integer.SIZE);
    }

    /** A bit for each stone of a row of cells, at its column. */
    int stonesInRow(int row) {
        return rows[row + LinePatterns.NEAR_DISTANCE];
    }

    /** Lists the empty cells that are {@link Traits#NEAR} a stone, and gives their number. No other has any trait. */
    int near(int[] cells) {
        int count = 0;
        for (int row = 1; row <= size; row++) {
            int at = row + LinePatterns.NEAR_DISTANCE;
            int here = rows[at];
            int near = 0;
            for (int far = 1; far <= LinePatterns.NEAR_DISTANCE; far++) {
                int others = rows[at - far] | rows[at + far];
                near |= others | (others | here) << far | (others | here) >>> far;
            }
            for (near &= ~here & (2 << size) - 2; near != 0; near &= near - 1) {
                cells[count++] = row * Grid.WIDTH + Integer.numberOfTrailingZeros(near);
            }
        }
        return count;
    }

    public CellSet fives(int side) {
        return lists[side * LISTS];
    }

    public CellSet fours(int side) {
        return lists[side * LISTS + 1];
    }

    public CellSet captures(int side) {
        return lists[side * LISTS + 2];
    }

    public CellSet captureThreats(int side) {
        return lists[side * LISTS + 3];
    }

    /** The features that a journal entry's cell had before it, with the one that changed lowest. */
    public long featuresBefore(int entry) {
        return Long.rotateRight(journal[2 * entry + 1], (int) journal[2 * entry] >>> FEATURE_BITS);
    }

    public int featureAfter(int entry) {
        return (int) journal[2 * entry] & FEATURE_MASK;
    }

    int journalEnd() {
        return journalEnd / 2;
    }

    int togglesEnd() {
        return togglesEnd;
    }

    /** Makes the present stones the state that nothing is undone beyond. */
    void forgetJournal() {
        journalEnd = 0;
        togglesEnd = 0;
    }

    void set(int cell, int content) {
        int flipped = put(cell, content);
        long toRelist = 0;
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            toRelist |= (long) update(cell, direction, words.flip(cell, direction, flipped)) << direction * 16;
        }
        for (; toRelist != 0; toRelist &= toRelist - 1) {
            int bit = Long.numberOfTrailingZeros(toRelist);
            relist(cell + (patterns.reach - (bit & 15)) * Grid.step(bit >> 4));
        }
    }

    /**
     * Renews one direction's feature of each cell in reach. This is the engine's hottest loop, and it has no branch,
     * since the processor would often guess one wrong.
     *
     * @return a bit for each cell whose lists may have changed, with the last cell lowest
     */
    private int update(int cell, int direction, long word) {
        int reach = patterns.reach;
        int step = Grid.step(direction);
        int shift = direction * FEATURE_BITS;
        long window = Long.rotateLeft(word, 2 * reach * LineWords.POINT_BITS);
        long place = (long) (MARGIN + cell - reach * step) << Integer.SIZE | shift << FEATURE_BITS;
        int at = journalEnd;
        // The loop ends when this bit has become the sign, which spares it a counter.
        int toRelist = 1 << Integer.SIZE - 2 - 2 * reach;
        do {
            int slot = (int) (place >>> Integer.SIZE);
            int feature = featureOfKey[(int) window & (featureOfKey.length - 1)];
            long old = features[slot];
            int oldFeature = (char) (old >>> shift);
            features[slot] = old ^ (long) (oldFeature ^ feature) << shift;
            journal[at] = place | feature;
            journal[at + 1] = old;
            // An entry that records no change is overwritten by the next.
            at += -(oldFeature ^ feature) >>> 31 << 1;
            toRelist = toRelist << 1 | -((listsOfFeature[oldFeature] ^ listsOfFeature[feature]) & 0xFF) >>> 31;
            window >>>= LineWords.POINT_BITS;
            place += (long) step << Integer.SIZE;
        } while (toRelist > 0);
        journalEnd = at;
        return (char) toRelist;
    }

    /** Puts back a cell's content. Its patterns come back with {@link #rewind}. */
    void restore(int cell, int content) {
        words.flip(cell, put(cell, content));
    }

    /** Gives the bits of the content that changed. */
    private int put(int cell, int content) {
        int flipped = content ^ contents[cell];
        contents[cell] = (byte) content;
        int row = cell / Grid.WIDTH + LinePatterns.NEAR_DISTANCE;
        rows[row] = rows[row] & ~(1 << cell) | -content >>> 31 << cell;
        return flipped;
    }

    void rewind(int toEntry, int toToggle) {
        for (int at = journalEnd - 2; at >= 2 * toEntry; at -= 2) {
            features[(int) (journal[at] >>> Integer.SIZE)] = journal[at + 1];
        }
        for (int i = toToggle; i < togglesEnd; i++) {
            toggle(toggles[i] >>> Grid.CELL_BITS, toggles[i] & Grid.CELL_MASK);
        }
        journalEnd = 2 * toEntry;
        togglesEnd = toToggle;
    }

    private void relist(int cell) {
        long four = features(cell);
        int now = listsOfFeature[(char) four]
                | listsOfFeature[(char) (four >>> FEATURE_BITS)]
                | listsOfFeature[(char) (four >>> 2 * FEATURE_BITS)]
                | listsOfFeature[(char) (four >>> 3 * FEATURE_BITS)];
        for (int changed = now & 0xFF ^ listed[cell]; changed != 0; changed &= changed - 1) {
            int list = Integer.numberOfTrailingZeros(changed);
            toggle(list, cell);
            toggles[togglesEnd++] = (char) (list << Grid.CELL_BITS | cell);
        }
    }

    private void toggle(int list, int cell) {
        lists[list].toggle(cell);
        listed[cell] ^= (char) (1 << list);
    }

    /** One bit for each listed field that is not zero. */
    private static int listsOf(int traits) {
        return -(traits & Traits.FIVES) >>> 31
                | -(traits & Traits.FOURS) >>> 31 << 1
                | -(traits & Traits.CAPTURED) >>> 31 << 2
                | -(traits & Traits.CAPTURE_THREATS) >>> 31 << 3;
    }
}
