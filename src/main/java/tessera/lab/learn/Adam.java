package tessera.lab.learn;

/** The AdamW optimiser. */
final class Adam {
    private static final float MOMENTUM = 0.9f;
    private static final float SMOOTHING = 0.999f;
    private static final float DECAY = 0.01f;

    /** Large for Adam, so that a line seen once in a thousand games takes small steps. */
    private static final float EPSILON = 2e-5f;

    /** Keeps the averages of weights that get no gradient out of the slow denormal range. */
    static final float FLOOR = 1e-15f;

    private final float[] weights;
    private final float[] means;
    private final float[] squares;
    private int steps;

    Adam(float[] weights) {
        this.weights = weights;
        means = new float[weights.length];
        squares = new float[weights.length];
    }

    /** Takes a step with gradients that were summed over {@code samples}, and clears them. */
    void step(float[] gradients, int samples, float rate) {
        steps++;
        float share = 1f / samples;
        float meanScale = (float) (rate / (1 - Math.pow(MOMENTUM, steps)));
        float squareScale = (float) (1 / (1 - Math.pow(SMOOTHING, steps)));
        float kept = 1 - rate * DECAY;
        for (int i = 0; i < weights.length; i++) {
            float gradient = gradients[i] * share + FLOOR;
            gradients[i] = 0;
            means[i] = MOMENTUM * means[i] + (1 - MOMENTUM) * gradient;
            squares[i] = SMOOTHING * squares[i] + (1 - SMOOTHING) * gradient * gradient;
        }
        for (int i = 0; i < weights.length; i++) {
            weights[i] =
                    weights[i] * kept - meanScale * means[i] / ((float) Math.sqrt(squares[i] * squareScale) + EPSILON);
        }
    }
}
