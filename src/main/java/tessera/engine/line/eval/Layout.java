package tessera.engine.line.eval;

import tessera.engine.line.board.GameBoard;
import tessera.engine.line.board.Grid;
import tessera.engine.line.board.LinePatterns;
import tessera.engine.line.board.LineShape;
import tessera.engine.line.board.LineView;

/**
 * The network's sizes, and where each layer's weights lie in the one array that holds them all. Nothing here depends on
 * the rules, so a network for one game can start the training of another.
 */
public final class Layout {
    /** A point's channels come in blocks: this many from one side's view, and then the same from the other's. */
    public static final int HALF = 16;

    public static final int BLOCK = 2 * HALF;

    /** Where the block starts that a point shows to the others on its lines. */
    public static final int SHOWN = BLOCK;

    /** Where the block starts that is squared, so that one strong point can outweigh many weak ones. */
    public static final int SQUARED = 2 * BLOCK;

    /** The most that a channel can be before it is squared. */
    public static final float CAP = 255f / 64;

    public static final int CHANNELS = 3 * BLOCK;

    /** A line gives its share of the channels, and then a block of gates on what the points along it show. */
    public static final int LINE = CHANNELS + BLOCK;

    /** What a line gives from one side's view, which is the length of a row of weights. */
    public static final int VIEW = LINE / 2;

    /** How far along its lines a move is rated by what other points show. */
    public static final int REACH = 3;

    /** The weights by which a move is rated: for its own channels, and for what is shown at each distance. */
    public static final int TASTES = CHANNELS + REACH * BLOCK;

    public static final int HIDDEN = 64;
    public static final int SECOND = 32;

    private static final int SHAPE_PAIR_ROWS = 2 * LineShape.COUNT;
    private static final int CAPTURE_ROWS = SHAPE_PAIR_ROWS + LineShape.COUNT * LineShape.COUNT;
    private static final int NEIGHBOUR_ROWS = CAPTURE_ROWS + LineView.CAPTURE_STATES * LineView.CAPTURE_STATES;
    private static final int ROWS_PER_CONTENT = NEIGHBOUR_ROWS + LineView.NEIGHBOURHOODS;
    private static final int CAPTURE_COUNTS = 16;
    static final int LINE_ROWS = 3 * ROWS_PER_CONTENT;
    static final int CONTEXT_ROWS = 2 * CAPTURE_COUNTS + 2;

    /** The rows that are added to the first layer: each side's captures, and the stones left in the turn or, in Renju, whose turn it is. */
    public static final int CONTEXTS = 3;

    public static final int CONTEXT = LINE_ROWS * VIEW;
    public static final int FIRST_LAYER = CONTEXT + CONTEXT_ROWS * HIDDEN;
    public static final int SECOND_BIAS = FIRST_LAYER + CHANNELS * HIDDEN;
    public static final int SECOND_LAYER = SECOND_BIAS + SECOND;
    public static final int VALUE_LAYER = SECOND_LAYER + HIDDEN * SECOND;
    public static final int POLICY_BIAS = VALUE_LAYER + SECOND;
    public static final int POLICY_LAYER = POLICY_BIAS + TASTES;
    public static final int SIZE = POLICY_LAYER + HIDDEN * TASTES;

    /** Brings the sums over the board to about the size of one point's channels. */
    public static final float POOL_SCALE = 1f / 8;

    private Layout() {}

    /** The place among a line's values of one entry of a side's view. */
    public static int place(int side, int entry) {
        return entry / HALF * BLOCK + side * HALF + entry % HALF;
    }

    /** Where the rows start whose sum is a feature's view from the side. Through them rare lines borrow from common ones. */
    public static int[] rowsOf(LinePatterns patterns, int feature, int side) {
        LineView own = patterns.view(feature, side);
        LineView enemy = patterns.view(feature, side ^ 1);
        int content = LinePatterns.content(feature);
        int base = ROWS_PER_CONTENT * (content == Grid.EMPTY ? 0 : content == side + 1 ? 1 : 2);
        int ownShape = own.shape().ordinal();
        int enemyShape = enemy.shape().ordinal();
        return new int[] {
            VIEW * (base + ownShape),
            VIEW * (base + LineShape.COUNT + enemyShape),
            VIEW * (base + SHAPE_PAIR_ROWS + ownShape * LineShape.COUNT + enemyShape),
            VIEW * (base + CAPTURE_ROWS + (patterns.hasFouls() ? colourRow(own, enemy, side) : captureRow(own, enemy))),
            VIEW * (base + NEIGHBOUR_ROWS + own.neighbours())
        };
    }

    private static int captureRow(LineView own, LineView enemy) {
        return own.captureState() * LineView.CAPTURE_STATES + enemy.captureState();
    }

    /** Renju has no captures, so their rows are free to say how Black's shapes differ from White's. */
    private static int colourRow(LineView own, LineView enemy, int side) {
        int blackRows = 1 + 2 * LineShape.COUNT;
        if (side == 1) {
            return enemy.isFoul() ? 1 + own.shape().ordinal() : 0;
        }
        return own.isFoul()
                ? 1 + LineShape.COUNT + enemy.shape().ordinal()
                : blackRows
                        + own.shape().ordinal() * LineShape.COUNT
                        + enemy.shape().ordinal();
    }

    /** Whether a weight is in a row that many kinds of line share, which is where training starts from noise. */
    public static boolean isInSharedRow(int index) {
        return index < CONTEXT && index / VIEW % ROWS_PER_CONTENT < SHAPE_PAIR_ROWS;
    }

    /** The number of one of the position's {@link #CONTEXTS} rows. */
    public static int contextRow(GameBoard board, int which) {
        return which == 2
                ? 2 * CAPTURE_COUNTS + (board.hasFouls(board.side()) ? 1 : board.stonesLeft() - 1)
                : which * CAPTURE_COUNTS
                        + Math.max(1, Math.min(CAPTURE_COUNTS, board.capturesNeeded(board.side() ^ which)))
                        - 1;
    }
}
