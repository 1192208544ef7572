package tessera.lab.learn;

import static tessera.engine.line.eval.Layout.BLOCK;
import static tessera.engine.line.eval.Layout.CHANNELS;
import static tessera.engine.line.eval.Layout.SHOWN;
import static tessera.engine.line.eval.Layout.SQUARED;
import static tessera.lab.learn.Floats.LANES;
import static tessera.lab.learn.Floats.START;
import static tessera.lab.learn.Floats.STEP;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import tessera.engine.line.board.Grid;
import tessera.engine.line.board.PatternBoard;
import tessera.engine.line.eval.Arithmetic;
import tessera.engine.line.eval.Layout;

/**
 * The part of the network that works point by point, in floats, forwards and backwards. The points that see a stone are
 * numbered from 1. Number 0 stands for all others, whose channels are zero.
 */
final class PointChannels {
    private static final int MARGIN = Layout.REACH * Grid.step(Grid.DIRECTIONS - 1);
    private static final int POINTS = Grid.MAX_POINTS + 1;

    private final PatternBoard board;
    private final LineRows lines;
    private final int[] numbers = new int[MARGIN + Grid.CELLS];
    private final int[] rows = new int[POINTS * Grid.DIRECTIONS];

    /** Rectified and capped, but not yet squared. */
    private final float[] channels = new float[START + POINTS * CHANNELS];

    /** What each cell shows, as on the board. Ratings read it far faster from here than from among the channels. */
    private final float[] shown = new float[START + Arithmetic.shownAt(Grid.CELLS)];

    /** The errors that ratings have passed to the channels. */
    private final float[] errors = new float[START + POINTS * CHANNELS];

    private final boolean[] hasErrors = new boolean[POINTS];
    private int count;

    PointChannels(PatternBoard board, LineRows lines) {
        this.board = board;
        this.lines = lines;
    }

    /** Works out every point's channels, and their sum. */
    void forward(float[] pool) {
        Arrays.fill(pool, 0);
        count = 0;
        for (int cell : board.points()) {
            long features = board.features(cell);
            int at = START + Arithmetic.shownAt(cell);
            if (features == 0 && numbers[MARGIN + cell] != 0) {
                Arrays.fill(shown, at, at + BLOCK, 0);
            }
            numbers[MARGIN + cell] = features == 0 ? 0 : ++count;
            if (features != 0) {
                for (int line = 0; line < Grid.DIRECTIONS; line++, features >>>= PatternBoard.FEATURE_BITS) {
                    rows[count * Grid.DIRECTIONS + line] = lines.row((char) features);
                }
                sum(count, pool);
                for (int i = 0; i < BLOCK; i += STEP) {
                    FloatVector.fromArray(LANES, channels, startOf(count) + SHOWN + i)
                            .intoArray(shown, at + i);
                }
            }
        }
    }

    private void sum(int point, float[] pool) {
        float[] values = lines.values;
        int a = rows[point * Grid.DIRECTIONS];
        int b = rows[point * Grid.DIRECTIONS + 1];
        int c = rows[point * Grid.DIRECTIONS + 2];
        int d = rows[point * Grid.DIRECTIONS + 3];
        FloatVector zero = FloatVector.zero(LANES);
        FloatVector cap = FloatVector.broadcast(LANES, Layout.CAP);
        for (int i = 0; i < SQUARED; i += STEP) {
            FloatVector plain = FloatVector.fromArray(LANES, values, a + i)
                    .add(FloatVector.fromArray(LANES, values, b + i))
                    .add(FloatVector.fromArray(LANES, values, c + i))
                    .add(FloatVector.fromArray(LANES, values, d + i));
            plain = zero.blend(plain, plain.compare(VectorOperators.GT, zero));
            plain.intoArray(channels, startOf(point) + i);
            plain.add(FloatVector.fromArray(LANES, pool, i)).intoArray(pool, i);
        }
        for (int j = SQUARED; j < CHANNELS; j += STEP) {
            FloatVector root = FloatVector.fromArray(LANES, values, a + j)
                    .add(FloatVector.fromArray(LANES, values, b + j))
                    .add(FloatVector.fromArray(LANES, values, c + j))
                    .add(FloatVector.fromArray(LANES, values, d + j));
            root = zero.blend(root, root.compare(VectorOperators.GT, zero))
                    .blend(cap, root.compare(VectorOperators.GT, cap));
            root.intoArray(channels, startOf(point) + j);
            root.mul(root).add(FloatVector.fromArray(LANES, pool, j)).intoArray(pool, j);
        }
    }

    /** The move's rating in logits. */
    float rating(int cell, float[] tastes) {
        int point = numbers[MARGIN + cell];
        if (point == 0) {
            return 0;
        }
        FloatVector sum = FloatVector.zero(LANES);
        for (int i = 0, own = startOf(point); i < BLOCK; i += STEP, own += STEP) {
            FloatVector root = FloatVector.fromArray(LANES, channels, own + SQUARED);
            sum = sum.add(FloatVector.fromArray(LANES, channels, own)
                    .mul(FloatVector.fromArray(LANES, tastes, i))
                    .add(FloatVector.fromArray(LANES, channels, own + SHOWN)
                            .mul(FloatVector.fromArray(LANES, tastes, i + SHOWN)))
                    .add(root.mul(root).mul(FloatVector.fromArray(LANES, tastes, i + SQUARED))));
            FloatVector near = FloatVector.fromArray(LANES, tastes, CHANNELS + i);
            FloatVector middle = FloatVector.fromArray(LANES, tastes, CHANNELS + BLOCK + i);
            FloatVector far = FloatVector.fromArray(LANES, tastes, CHANNELS + 2 * BLOCK + i);
            int at = START + Arithmetic.shownAt(cell) + i;
            for (int line = 0; line < Grid.DIRECTIONS; line++) {
                int step = Grid.step(line) * BLOCK;
                sum = sum.add(FloatVector.fromArray(LANES, shown, at + step)
                        .add(FloatVector.fromArray(LANES, shown, at - step))
                        .mul(near)
                        .add(FloatVector.fromArray(LANES, shown, at + 2 * step)
                                .add(FloatVector.fromArray(LANES, shown, at - 2 * step))
                                .mul(middle))
                        .add(FloatVector.fromArray(LANES, shown, at + 3 * step)
                                .add(FloatVector.fromArray(LANES, shown, at - 3 * step))
                                .mul(far))
                        .mul(FloatVector.fromArray(
                                LANES, lines.values, rows[point * Grid.DIRECTIONS + line] + CHANNELS + i)));
            }
        }
        return sum.reduceLanes(VectorOperators.ADD);
    }

    /** Passes the error of a move's rating on to the tastes, the gates and the channels. */
    void ratingBackward(int cell, float error, float[] tastes, float[] tasteErrors) {
        int point = numbers[MARGIN + cell];
        if (point == 0) {
            return;
        }
        Floats.addScaled(tastes, 0, error, errors, errorsOf(point), CHANNELS);
        Floats.addScaled(channels, startOf(point), error, tasteErrors, 0, SQUARED);
        for (int i = SQUARED; i < CHANNELS; i += STEP) {
            FloatVector root = FloatVector.fromArray(LANES, channels, startOf(point) + i);
            root.mul(root)
                    .mul(error)
                    .add(FloatVector.fromArray(LANES, tasteErrors, i))
                    .intoArray(tasteErrors, i);
        }
        for (int line = 0; line < Grid.DIRECTIONS; line++) {
            int gates = rows[point * Grid.DIRECTIONS + line];
            for (int far = -Layout.REACH; gates != START && far <= Layout.REACH; far++) {
                int other = numbers[MARGIN + cell + far * Grid.step(line)];
                if (far != 0 && other != 0) {
                    int taste = CHANNELS + (Math.abs(far) - 1) * BLOCK;
                    shownBackward(errorsOf(other) + SHOWN, gates + CHANNELS, taste, error, tastes, tasteErrors);
                }
            }
        }
    }

    private void shownBackward(int at, int gates, int tasteAt, float error, float[] tastes, float[] tasteErrors) {
        for (int i = 0; i < BLOCK; i += STEP) {
            FloatVector seen = FloatVector.fromArray(LANES, channels, at + i).mul(error);
            FloatVector gate = FloatVector.fromArray(LANES, lines.values, gates + i);
            FloatVector taste = FloatVector.fromArray(LANES, tastes, tasteAt + i);
            seen.mul(gate)
                    .add(FloatVector.fromArray(LANES, tasteErrors, tasteAt + i))
                    .intoArray(tasteErrors, tasteAt + i);
            seen.mul(taste)
                    .add(FloatVector.fromArray(LANES, lines.gradients, gates + i))
                    .intoArray(lines.gradients, gates + i);
            gate.mul(taste)
                    .mul(error)
                    .add(FloatVector.fromArray(LANES, errors, at + i))
                    .intoArray(errors, at + i);
        }
    }

    private int errorsOf(int point) {
        if (!hasErrors[point]) {
            hasErrors[point] = true;
            Arrays.fill(errors, startOf(point), startOf(point + 1), 0);
        }
        return startOf(point);
    }

    /** Passes the error of the channels' sum, with the errors that the ratings left, on to the lines. */
    void backward(float[] poolErrors) {
        for (int point = 1; point <= count; point++) {
            sumBackward(point, startOf(hasErrors[point] ? point : 0), poolErrors);
            hasErrors[point] = false;
        }
    }

    /** A line that sees no stone gets gradients like any other, which saves a branch. They are never used. */
    private void sumBackward(int point, int errorsAt, float[] poolErrors) {
        float[] gradients = lines.gradients;
        FloatVector zero = FloatVector.zero(LANES);
        for (int i = 0, k = SHOWN, j = SQUARED; i < BLOCK; i += STEP, k += STEP, j += STEP) {
            FloatVector plain = zero.blend(
                    FloatVector.fromArray(LANES, poolErrors, i).add(FloatVector.fromArray(LANES, errors, errorsAt + i)),
                    FloatVector.fromArray(LANES, channels, startOf(point) + i).compare(VectorOperators.GT, zero));
            FloatVector seen = zero.blend(
                    FloatVector.fromArray(LANES, poolErrors, k).add(FloatVector.fromArray(LANES, errors, errorsAt + k)),
                    FloatVector.fromArray(LANES, channels, startOf(point) + k).compare(VectorOperators.GT, zero));
            FloatVector root = FloatVector.fromArray(LANES, channels, startOf(point) + j);
            FloatVector squared = zero.blend(
                    FloatVector.fromArray(LANES, poolErrors, j)
                            .add(FloatVector.fromArray(LANES, errors, errorsAt + j))
                            .mul(root.add(root)),
                    root.compare(VectorOperators.LT, Layout.CAP));
            for (int line = 0; line < Grid.DIRECTIONS; line++) {
                int row = rows[point * Grid.DIRECTIONS + line];
                plain.add(FloatVector.fromArray(LANES, gradients, row + i)).intoArray(gradients, row + i);
                seen.add(FloatVector.fromArray(LANES, gradients, row + k)).intoArray(gradients, row + k);
                squared.add(FloatVector.fromArray(LANES, gradients, row + j)).intoArray(gradients, row + j);
            }
        }
    }

    private static int startOf(int point) {
        return START + point * CHANNELS;
    }
}
