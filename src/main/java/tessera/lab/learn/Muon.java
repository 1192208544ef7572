package tessera.lab.learn;

import java.util.Arrays;

/**
 * The Muon optimiser, for one matrix: its step is the momentum with all singular values brought near 1. Sums over the
 * board rise and fall together, so that Adam would spend most of each step on that one direction.
 */
final class Muon {
    private static final float MOMENTUM = 0.9f;
    private static final int ROUNDS = 5;

    /** An odd polynomial that drives every number between 0 and 1 towards 1 in few rounds. */
    private static final float[] POLYNOMIAL = {3.4445f, -4.775f, 2.0315f};

    /** Makes a step about as long as Adam's at the same rate. */
    private static final float LENGTH = 0.2f;

    private final int start;
    private final int rows;
    private final int columns;
    private final float[] momentum;
    private final float[] gram;
    private final float[] factor;
    private final float[] transposed;
    private float[] step;
    private float[] next;

    Muon(int start, int rows, int columns) {
        this.start = start;
        this.rows = rows;
        this.columns = columns;
        momentum = new float[rows * columns];
        step = new float[momentum.length];
        next = new float[momentum.length];
        transposed = new float[momentum.length];
        gram = new float[rows * rows];
        factor = new float[gram.length];
    }

    /** Takes a step with the matrix's gradients, and clears them. */
    void step(float[] weights, float[] gradients, float rate) {
        for (int i = 0; i < momentum.length; i++) {
            momentum[i] = MOMENTUM * momentum[i] + gradients[start + i] + Adam.FLOOR;
            step[i] = MOMENTUM * momentum[i] + gradients[start + i];
            gradients[start + i] = 0;
        }
        float norm = (float) Math.sqrt(Floats.dot(step, 0, step, 0, step.length)) + 1e-6f;
        for (int i = 0; i < step.length; i++) {
            step[i] = Math.abs(step[i]) < norm * 1e-7f ? 0 : step[i] / norm;
        }
        for (int round = 0; round < ROUNDS; round++) {
            evenOut();
        }
        float length = rate * LENGTH * (float) Math.sqrt(Math.max(rows, columns));
        Floats.addScaled(step, 0, -length, weights, start, step.length);
    }

    /** Applies the polynomial to the step's singular values. */
    private void evenOut() {
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                transposed[column * rows + row] = step[row * columns + column];
            }
        }
        multiply(step, columns, transposed, gram);
        multiply(gram, rows, gram, factor);
        for (int i = 0; i < gram.length; i++) {
            factor[i] = POLYNOMIAL[1] * gram[i] + POLYNOMIAL[2] * factor[i];
        }
        multiply(factor, rows, step, next);
        Floats.addScaled(step, 0, POLYNOMIAL[0], next, 0, step.length);
        float[] last = step;
        step = next;
        next = last;
    }

    private void multiply(float[] left, int inner, float[] right, float[] product) {
        int width = product.length / rows;
        Arrays.fill(product, 0);
        for (int row = 0; row < rows; row++) {
            Floats.addProduct(left, row * inner, inner, right, 0, product, row * width, width);
        }
    }
}
