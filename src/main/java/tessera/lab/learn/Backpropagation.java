package tessera.lab.learn;

import static tessera.engine.line.eval.Layout.CHANNELS;
import static tessera.engine.line.eval.Layout.HALF;
import static tessera.engine.line.eval.Layout.HIDDEN;
import static tessera.engine.line.eval.Layout.SECOND;
import static tessera.engine.line.eval.Layout.TASTES;

import java.util.Arrays;
import java.util.SplittableRandom;
import tessera.engine.line.board.GameBoard;
import tessera.engine.line.board.Grid;
import tessera.engine.line.eval.Layout;
import tessera.engine.line.eval.WinChance;

/** The network in floats on one board: a pass forwards to the value and the moves' odds, and one back to the gradients. */
final class Backpropagation {
    /** A smaller error is passed back only now and then, and as this large: most moves are very unlikely. */
    private static final float LEAST_ERROR = 0.02f;

    private final GameBoard board;
    private final float[] weights;
    private final float[] gradients;
    private final LineRows lines;
    private final PointChannels points;

    private final float[] odds = new float[Grid.MAX_POINTS];
    private final float[] pool = new float[CHANNELS];
    private final float[] first = new float[HIDDEN];
    private final float[] second = new float[SECOND];
    private final float[] tastes = new float[TASTES];
    private final float[] poolErrors = new float[CHANNELS];
    private final float[] firstErrors = new float[HIDDEN];
    private final float[] secondErrors = new float[SECOND];
    private final float[] tasteErrors = new float[TASTES];
    private final float[] spare = new float[HALF];
    private final SplittableRandom random = new SplittableRandom(1);
    private int[] moves = {};
    private int count;
    private float oddsSum;
    private float value;

    Backpropagation(GameBoard board, float[] weights, float[] gradients) {
        this.board = board;
        this.weights = weights;
        this.gradients = gradients;
        lines = new LineRows(board.cells().patterns(), weights);
        points = new PointChannels(board.cells(), lines);
    }

    /** Rates these moves, which are in rising order, and gives the side to move's advantage in logits. */
    float forward(int[] cells, int cellCount) {
        moves = cells;
        count = cellCount;
        points.forward(pool);
        scaleAndSwap(pool);
        Arrays.fill(first, 0);
        for (int which = 0; which < Layout.CONTEXTS; which++) {
            Floats.add(weights, Layout.CONTEXT + Layout.contextRow(board, which) * HIDDEN, first, 0, HIDDEN);
        }
        multiply(pool, Layout.FIRST_LAYER, first);
        rectify(first);
        System.arraycopy(weights, Layout.SECOND_BIAS, second, 0, SECOND);
        multiply(first, Layout.SECOND_LAYER, second);
        rectify(second);
        System.arraycopy(weights, Layout.POLICY_BIAS, tastes, 0, TASTES);
        multiply(first, Layout.POLICY_LAYER, tastes);
        swapViews(tastes);
        rateMoves();
        value = Floats.dot(second, 0, weights, Layout.VALUE_LAYER, SECOND);
        return value;
    }

    float winChance() {
        return (float) WinChance.ofLogOdds(value);
    }

    float chanceOfMove(int cell) {
        int index = Arrays.binarySearch(moves, 0, count, cell);
        return index < 0 ? 0 : odds[index] / oddsSum;
    }

    /** Adds the gradients of the two cross-entropies, each with its weight. */
    void backward(float target, float valueWeight, int bestMove, float policyWeight) {
        Arrays.fill(tasteErrors, 0);
        for (int i = 0; i < count; i++) {
            float error = odds[i] / oddsSum - (moves[i] == bestMove ? 1 : 0);
            if (Math.abs(error) > LEAST_ERROR * random.nextFloat()) {
                float passed = Math.abs(error) < LEAST_ERROR ? Math.copySign(LEAST_ERROR, error) : error;
                points.ratingBackward(moves[i], policyWeight * passed, tastes, tasteErrors);
            }
        }
        swapViews(tasteErrors);
        float valueError = valueWeight * (winChance() - target);
        Floats.addScaled(second, 0, valueError, gradients, Layout.VALUE_LAYER, SECOND);
        for (int i = 0; i < SECOND; i++) {
            secondErrors[i] = second[i] > 0 ? valueError * weights[Layout.VALUE_LAYER + i] : 0;
        }
        Floats.add(secondErrors, 0, gradients, Layout.SECOND_BIAS, SECOND);
        Floats.add(tasteErrors, 0, gradients, Layout.POLICY_BIAS, TASTES);
        Arrays.fill(firstErrors, 0);
        multiplyBack(first, Layout.SECOND_LAYER, secondErrors, firstErrors);
        multiplyBack(first, Layout.POLICY_LAYER, tasteErrors, firstErrors);
        for (int which = 0; which < Layout.CONTEXTS; which++) {
            Floats.add(firstErrors, 0, gradients, Layout.CONTEXT + Layout.contextRow(board, which) * HIDDEN, HIDDEN);
        }
        Arrays.fill(poolErrors, 0);
        multiplyBack(pool, Layout.FIRST_LAYER, firstErrors, poolErrors);
        scaleAndSwap(poolErrors);
        points.backward(poolErrors);
    }

    /** Completes the gradients. The weights may be changed after this. */
    void endBatch() {
        lines.flush(gradients);
    }

    private void rateMoves() {
        float highest = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            odds[i] = points.rating(moves[i], tastes);
            highest = odds[i] > highest ? odds[i] : highest;
        }
        oddsSum = 0;
        for (int i = 0; i < count; i++) {
            // Leaving out what is too small to matter also keeps slow denormal numbers away.
            odds[i] = odds[i] < highest - 10 ? 0 : (float) Math.exp(odds[i] - highest);
            oddsSum += odds[i];
        }
    }

    private void multiply(float[] from, int matrix, float[] to) {
        Floats.addProduct(from, 0, from.length, weights, matrix, to, 0, to.length);
    }

    /** The inputs are rectified values, so one that is zero passes no error back. */
    private void multiplyBack(float[] from, int matrix, float[] toErrors, float[] fromErrors) {
        for (int i = 0; i < from.length; i++) {
            if (from[i] > 0) {
                int row = matrix + i * toErrors.length;
                Floats.addScaled(toErrors, 0, from[i], gradients, row, toErrors.length);
                fromErrors[i] += Floats.dot(weights, row, toErrors, 0, toErrors.length);
            }
        }
    }

    private void scaleAndSwap(float[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] *= Layout.POOL_SCALE;
        }
        swapViews(values);
    }

    /** Turns first's and second's channels into the mover's and the opponent's, or back. */
    private void swapViews(float[] values) {
        for (int block = 0; board.side() == 1 && block < values.length; block += Layout.BLOCK) {
            System.arraycopy(values, block, spare, 0, HALF);
            System.arraycopy(values, block + HALF, values, block, HALF);
            System.arraycopy(spare, 0, values, block + HALF, HALF);
        }
    }

    private static void rectify(float[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = Math.max(0, values[i]);
        }
    }
}
