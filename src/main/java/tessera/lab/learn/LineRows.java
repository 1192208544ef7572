package tessera.lab.learn;

import static tessera.engine.line.eval.Layout.HALF;
import static tessera.engine.line.eval.Layout.LINE;
import static tessera.engine.line.eval.Layout.VIEW;

import java.util.Arrays;
import tessera.engine.line.board.LinePatterns;
import tessera.engine.line.eval.Layout;

/** The values of the lines that one batch meets, summed from their factors once, and the gradients that they get. */
final class LineRows {
    final float[] values;
    final float[] gradients;

    private final float[] weights;
    private final int[][] factors;
    private final boolean[] isReady;
    private final int[] ready;
    private int readyCount;

    LineRows(LinePatterns patterns, float[] weights) {
        this.weights = weights;
        int features = patterns.featureCount();
        values = new float[startOf(features)];
        gradients = new float[startOf(features)];
        factors = new int[2 * features][];
        Arrays.setAll(factors, i -> Layout.rowsOf(patterns, i / 2, i % 2));
        ready = new int[features];
        isReady = new boolean[features];
        // Feature 0 has no weights: a point that sees no stone adds nothing.
        isReady[0] = true;
    }

    /** Where the feature's values start in {@link #values} and {@link #gradients}. */
    int row(int feature) {
        if (!isReady[feature]) {
            prepare(feature);
        }
        return startOf(feature);
    }

    private void prepare(int feature) {
        isReady[feature] = true;
        ready[readyCount++] = feature;
        Arrays.fill(values, startOf(feature), startOf(feature + 1), 0);
        Arrays.fill(gradients, startOf(feature), startOf(feature + 1), 0);
        for (int view = 2 * feature; view < 2 * feature + 2; view++) {
            for (int factor : factors[view]) {
                for (int i = 0; i < VIEW; i += HALF) {
                    Floats.add(weights, factor + i, values, startOf(feature) + Layout.place(view % 2, i), HALF);
                }
            }
        }
    }

    /** Passes the gradients on to the factors, and forgets the sums, which the next step of the weights outdates. */
    void flush(float[] weightGradients) {
        for (int i = 0; i < readyCount; i++) {
            isReady[ready[i]] = false;
            for (int view = 2 * ready[i]; view < 2 * ready[i] + 2; view++) {
                for (int factor : factors[view]) {
                    for (int at = 0; at < VIEW; at += HALF) {
                        int from = startOf(ready[i]) + Layout.place(view % 2, at);
                        Floats.add(gradients, from, weightGradients, factor + at, HALF);
                    }
                }
            }
        }
        readyCount = 0;
    }

    private static int startOf(int feature) {
        return Floats.START + feature * LINE;
    }
}
