package tessera.engine.line.eval;

import static tessera.engine.line.eval.Arithmetic.row;
import static tessera.engine.line.eval.Arithmetic.shownAt;

import tessera.engine.line.board.Grid;
import tessera.engine.line.board.PatternBoard;

/** Plain loops, for a JVM without the Vector API. */
final class ScalarArithmetic implements Arithmetic {
    @Override
    public String name() {
        return "scalar";
    }

    @Override
    public void advance(short[] lines, PatternBoard cells, int firstEntry, int endEntry, short[] from, short[] to) {
        System.arraycopy(from, 0, to, 0, Layout.CHANNELS);
        for (int entry = firstEntry; entry < endEntry; entry++) {
            long features = cells.featuresBefore(entry);
            int before = row(features, 0);
            int after = row(cells.featureAfter(entry), 0);
            int b = row(features, 1);
            int c = row(features, 2);
            int d = row(features, 3);
            for (int i = 0; i < Layout.SQUARED; i++) {
                int others = lines[b + i] + lines[c + i] + lines[d + i];
                to[i] += (short) (rectified(others + lines[after + i]) - rectified(others + lines[before + i]));
            }
            for (int i = Layout.SQUARED; i < Layout.CHANNELS; i++) {
                int others = lines[b + i] + lines[c + i] + lines[d + i];
                to[i] += (short) (squared(others + lines[after + i]) - squared(others + lines[before + i]));
            }
        }
    }

    @Override
    public void addProduct(float[] inputs, int[] rows, int count, float[] weights, int matrix, float[] outputs) {
        int width = outputs.length;
        for (int i = 0; i < count; i += 2) {
            int even = matrix + rows[i] * width;
            int odd = matrix + rows[i + 1] * width;
            float first = inputs[i];
            float second = inputs[i + 1];
            for (int j = 0; j < width; j++) {
                outputs[j] += weights[even + j] * first + weights[odd + j] * second;
            }
        }
    }

    @Override
    public void show(short[] lines, PatternBoard cells, int[] points, int count, short[] shown) {
        for (int point = 0; point < count; point++) {
            long features = cells.features(points[point]);
            int at = shownAt(points[point]);
            for (int i = 0; i < Layout.BLOCK; i++) {
                shown[at + i] = (short) (channel(lines, features, Layout.SHOWN + i) >> FACTOR_SHIFT);
            }
        }
    }

    @Override
    public void rate(
            short[] lines, PatternBoard cells, short[] shown, short[] tastes, int[] moves, int count, int[] ratings) {
        for (int move = 0; move < count; move++) {
            long features = cells.features(moves[move]);
            int a = row(features, 0);
            int b = row(features, 1);
            int c = row(features, 2);
            int d = row(features, 3);
            int centre = shownAt(moves[move]);
            int sum = 0;
            for (int i = 0, j = Layout.SQUARED; i < Layout.BLOCK; i++, j++) {
                int plain = rectified(lines[a + i] + lines[b + i] + lines[c + i] + lines[d + i]);
                int squared = squared(lines[a + j] + lines[b + j] + lines[c + j] + lines[d + j]);
                int part = (1 << RATING_SHIFT - 1)
                        + (plain >> FACTOR_SHIFT) * tastes[i]
                        + shown[centre + i] * tastes[Layout.SHOWN + i]
                        + (squared >> FACTOR_SHIFT) * tastes[j]
                        + along(lines[a + Layout.CHANNELS + i], 0, shown, centre + i, tastes, i)
                        + along(lines[b + Layout.CHANNELS + i], 1, shown, centre + i, tastes, i)
                        + along(lines[c + Layout.CHANNELS + i], 2, shown, centre + i, tastes, i)
                        + along(lines[d + Layout.CHANNELS + i], 3, shown, centre + i, tastes, i);
                sum += (short) part >> RATING_SHIFT;
            }
            ratings[move] = (short) sum;
        }
    }

    private static int along(int gate, int direction, short[] shown, int at, short[] tastes, int i) {
        if (gate == 0) {
            return 0;
        }
        int step = Grid.step(direction) * Layout.BLOCK;
        int seen = HALF_STEP
                + (shown[at + step] + shown[at - step]) * tastes[Layout.CHANNELS + i]
                + (shown[at + 2 * step] + shown[at - 2 * step]) * tastes[Layout.CHANNELS + Layout.BLOCK + i]
                + (shown[at + 3 * step] + shown[at - 3 * step]) * tastes[Layout.CHANNELS + 2 * Layout.BLOCK + i];
        return ((short) seen >> PRODUCT_SHIFT) * gate;
    }

    /** One channel of the point that has these features. */
    static int channel(short[] lines, long features, int i) {
        int sum = lines[row(features, 0) + i]
                + lines[row(features, 1) + i]
                + lines[row(features, 2) + i]
                + lines[row(features, 3) + i];
        return i < Layout.SQUARED ? rectified(sum) : squared(sum);
    }

    private static int rectified(int sum) {
        int value = (short) sum;
        return value & ~(value >> 31);
    }

    private static int squared(int sum) {
        int halved = Math.min(rectified(sum) >> 1, HALVED_CAP);
        return halved * halved + HALF_STEP >> PRODUCT_SHIFT;
    }
}
