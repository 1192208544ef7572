package tessera.engine.line.eval;

import static tessera.engine.line.eval.Layout.CHANNELS;
import static tessera.engine.line.eval.Layout.HIDDEN;

import java.util.Arrays;
import tessera.engine.line.board.GameBoard;
import tessera.engine.line.board.Grid;
import tessera.engine.line.board.MoveLists;
import tessera.engine.line.board.PatternBoard;

/**
 * Runs the network on one board. A point's channels are the rectified sum of its four lines', and a third are squared.
 * Their sum over the board, with the capture counts, feeds two small layers that give the value. The first of those
 * also gives the tastes: weights by which a move is rated, from its own channels and those of the points in line with it.
 */
final class NetworkEvaluator extends IncrementalEvaluator {
    /** The context's rows lie just before the channels', so they are inputs like those. One of 0 makes the count even. */
    private static final int INPUTS = CHANNELS + Layout.CONTEXTS + 1;

    /** The first layer's units that are not zero, which most are. */
    private static final class Hidden {
        final float[] values = new float[HIDDEN + 1];
        final int[] units = new int[HIDDEN + 1];
        int count;
        long serial;
    }

    private final PatternBoard cells;
    private final short[] lines;
    private final float[] weights;
    private final Arithmetic arithmetic;
    private final short[][] pools = new short[GameBoard.MAX_PLIES + 1][CHANNELS];
    private final Hidden[] hidden = new Hidden[GameBoard.MAX_PLIES + 1];
    private final float[] inputs = new float[INPUTS];

    private final int[] inputRows = new int[INPUTS];
    private final float[] firstLayer = new float[HIDDEN];
    private final float[] secondLayer = new float[Layout.SECOND];
    private final float[] policyLayer = new float[Layout.TASTES];
    private final short[] tastes = new short[Layout.TASTES];
    private final short[] shown = new short[Arithmetic.shownAt(Grid.CELLS)];

    /** The features from which each cell's part of {@link #shown} was made. */
    private final long[] shownFeatures = new long[Grid.CELLS];

    private final int[] outdated = MoveLists.newList();

    NetworkEvaluator(GameBoard board, short[] lines, float[] weights, Arithmetic arithmetic) {
        super(board);
        this.cells = board.cells();
        this.lines = lines;
        this.weights = weights;
        this.arithmetic = arithmetic;
        Arrays.setAll(hidden, ply -> new Hidden());
        Arrays.setAll(inputRows, input -> Layout.CONTEXT_ROWS + input % CHANNELS);
        Arrays.fill(inputs, CHANNELS, CHANNELS + Layout.CONTEXTS, 1);
    }

    @Override
    void recount(int ply) {
        short[] pool = pools[ply];
        Arrays.fill(pool, (short) 0);
        for (int cell : cells.points()) {
            long features = cells.features(cell);
            for (int i = 0; features != 0 && i < CHANNELS; i++) {
                pool[i] += (short) ScalarArithmetic.channel(lines, features, i);
            }
        }
    }

    @Override
    void advance(int fromPly, int toPly, int firstEntry, int endEntry) {
        arithmetic.advance(lines, cells, firstEntry, endEntry, pools[fromPly], pools[toPly]);
    }

    @Override
    public int evaluate() {
        applyLayer(Layout.SECOND_BIAS, Layout.SECOND_LAYER, secondLayer);
        float value = 0;
        for (int i = 0; i < Layout.SECOND; i++) {
            value += rectified(secondLayer[i]) * weights[Layout.VALUE_LAYER + i];
        }
        return Math.max(-MAX_SCORE, Math.min(MAX_SCORE, (int) (value * SCORE_PER_LOGIT)));
    }

    @Override
    public void rate(int[] moves, int count, int[] ratings) {
        applyLayer(Layout.POLICY_BIAS, Layout.POLICY_LAYER, policyLayer);
        int swap = board.side() * Layout.HALF;
        for (int i = 0; i < Layout.TASTES; i++) {
            tastes[i ^ swap] = Network.rounded(policyLayer[i] * Network.FACTOR_UNIT);
        }
        renewShown();
        arithmetic.rate(lines, cells, shown, tastes, moves, count, ratings);
    }

    /** Comparing the whole board costs less than following the moves that were played and taken back meanwhile. */
    private void renewShown() {
        int count = 0;
        for (int cell : cells.points()) {
            long features = cells.features(cell);
            long change = features ^ shownFeatures[cell];
            shownFeatures[cell] = features;
            outdated[count] = cell;
            count += (int) ((change | -change) >>> 63);
        }
        arithmetic.show(lines, cells, outdated, count, shown);
    }

    private void applyLayer(int bias, int matrix, float[] outputs) {
        Hidden layer = hidden[board.ply()];
        if (layer.serial != board.serialAt(board.ply())) {
            renew(layer);
        }
        System.arraycopy(weights, bias, outputs, 0, outputs.length);
        arithmetic.addProduct(layer.values, layer.units, layer.count, weights, matrix, outputs);
    }

    private void renew(Hidden layer) {
        catchUp();
        short[] pool = pools[board.ply()];
        int swap = board.side() * Layout.HALF;
        for (int i = 0; i < CHANNELS; i++) {
            // A sum of rectified channels is never negative, so the sign bit is one more bit of range.
            inputs[i] = (char) pool[i ^ swap] * (Layout.POOL_SCALE / Network.UNIT);
        }
        for (int which = 0; which < Layout.CONTEXTS; which++) {
            inputRows[CHANNELS + which] = Layout.contextRow(board, which);
        }
        Arrays.fill(firstLayer, 0);
        arithmetic.addProduct(inputs, inputRows, INPUTS, weights, Layout.CONTEXT, firstLayer);
        int count = 0;
        for (int unit = 0; unit < HIDDEN; unit++) {
            float value = firstLayer[unit];
            layer.values[count] = value;
            layer.units[count] = unit;
            count += ~Float.floatToRawIntBits(value) >>> 31;
        }
        layer.values[count] = 0;
        layer.count = count + (count & 1);
        layer.serial = board.serialAt(board.ply());
    }

    /** As {@code Math.max(value, 0)}, which is slow because it must care for NaN. */
    private static float rectified(float value) {
        return (value + Math.abs(value)) * 0.5f;
    }
}
