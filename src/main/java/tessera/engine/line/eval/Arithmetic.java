package tessera.engine.line.eval;

import tessera.engine.line.board.Grid;
import tessera.engine.line.board.PatternBoard;

/**
 * The network's inner loops. Both kinds give the same bits: 16-bit sums wrap in the same way, and floats are added in
 * the same order. {@code lines} holds {@link Layout#LINE} values for each feature.
 */
public interface Arithmetic {
    /** Takes a channel down to the unit of a factor. */
    int FACTOR_SHIFT = 2;

    /** Takes a product of two factors down to the unit of one, or a square down to the unit of a channel. */
    int PRODUCT_SHIFT = 5;

    /** Added before that shift, so that it rounds. */
    short HALF_STEP = 1 << PRODUCT_SHIFT - 1;

    /** Takes each of a block's parts of a rating down to the rating's unit, in which their sum has room. */
    int RATING_SHIFT = 2;

    /** {@link Layout#CAP}, for a channel that has been halved. */
    short HALVED_CAP = 255;

    static Arithmetic scalar() {
        return new ScalarArithmetic();
    }

    /** The vector kind if the JVM has the Vector API and the processor suits it. */
    static Arithmetic fastest() {
        return VectorModule.obtain() && VectorArithmetic.suitsProcessor() ? new VectorArithmetic() : scalar();
    }

    /** "vector" or "scalar". */
    String name();

    /** Sets {@code to} to {@code from} plus what the journal entries changed in the points' rectified channels. */
    void advance(short[] lines, PatternBoard cells, int firstEntry, int endEntry, short[] from, short[] to);

    /**
     * Adds the product of the first {@code count} inputs and a matrix, whose rows are as long as {@code outputs}, to
     * those. Each input has the number of its row, so that zeros can be left out. The count is even.
     */
    void addProduct(float[] inputs, int[] rows, int count, float[] weights, int matrix, float[] outputs);

    /** Writes what these points show to the others, as factors, each at its {@link #shownAt}. */
    void show(short[] lines, PatternBoard cells, int[] points, int count, short[] shown);

    /** Rates each move by its own channels, and by what its lines' gates let through of the points along them. */
    void rate(short[] lines, PatternBoard cells, short[] shown, short[] tastes, int[] moves, int count, int[] ratings);

    /** Where the values of one of a cell's four features start. */
    static int row(long features, int which) {
        return (char) (features >>> which * PatternBoard.FEATURE_BITS) * Layout.LINE;
    }

    /** Leaves room for the lines that run off the board before its first cell. */
    static int shownAt(int cell) {
        return (cell + Layout.REACH * Grid.step(Grid.DIRECTIONS - 1)) * Layout.BLOCK;
    }
}
