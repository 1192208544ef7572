package tessera.lab.learn;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** The trainer's loops over stretches of float arrays, whose lengths are multiples of 16, and of 32 in a matrix. */
final class Floats {
    static final VectorSpecies<Float> LANES = FloatVector.SPECIES_PREFERRED;
    static final int STEP = LANES.length();

    /**
     * Where the values start in an array that is read often. With {@code -XX:ObjectAlignmentInBytes=64}, a vector
     * then lies within one cache line.
     */
    static final int START = 12;

    private Floats() {}

    static void addScaled(float[] from, int fromAt, float scale, float[] to, int toAt, int length) {
        for (int i = 0; i < length; i += STEP) {
            FloatVector.fromArray(LANES, from, fromAt + i)
                    .mul(scale)
                    .add(FloatVector.fromArray(LANES, to, toAt + i))
                    .intoArray(to, toAt + i);
        }
    }

    static float dot(float[] a, int aAt, float[] b, int bAt, int length) {
        FloatVector sum = FloatVector.zero(LANES);
        for (int i = 0; i < length; i += STEP) {
            sum = sum.add(FloatVector.fromArray(LANES, a, aAt + i).mul(FloatVector.fromArray(LANES, b, bAt + i)));
        }
        return sum.reduceLanes(VectorOperators.ADD);
    }

    static void add(float[] from, int fromAt, float[] to, int toAt, int length) {
        for (int i = 0; i < length; i += STEP) {
            FloatVector.fromArray(LANES, from, fromAt + i)
                    .add(FloatVector.fromArray(LANES, to, toAt + i))
                    .intoArray(to, toAt + i);
        }
    }

    /** Adds the product of a vector and a matrix with rows of {@code length}. */
    static void addProduct(
            float[] vector, int vectorAt, int rows, float[] matrix, int matrixAt, float[] to, int toAt, int length) {
        for (int j = 0; j < length; j += 2 * STEP) {
            FloatVector low = FloatVector.fromArray(LANES, to, toAt + j);
            FloatVector high = FloatVector.fromArray(LANES, to, toAt + j + STEP);
            for (int i = 0, at = matrixAt + j; i < rows; i++, at += length) {
                FloatVector entry = FloatVector.broadcast(LANES, vector[vectorAt + i]);
                low = low.add(FloatVector.fromArray(LANES, matrix, at).mul(entry));
                high = high.add(FloatVector.fromArray(LANES, matrix, at + STEP).mul(entry));
            }
            low.intoArray(to, toAt + j);
            high.intoArray(to, toAt + j + STEP);
        }
    }
}
