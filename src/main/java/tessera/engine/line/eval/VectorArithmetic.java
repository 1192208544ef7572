package tessera.engine.line.eval;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static tessera.engine.line.eval.Arithmetic.row;
import static tessera.engine.line.eval.Arithmetic.shownAt;
import static tessera.engine.line.eval.Layout.BLOCK;
import static tessera.engine.line.eval.Layout.SHOWN;
import static tessera.engine.line.eval.Layout.SQUARED;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;
import tessera.engine.line.board.Grid;
import tessera.engine.line.board.PatternBoard;

/**
 * The inner loops on the Vector API. No vector is passed to or from a method of ours: if the
 * compiler chose not to inline one, every vector would be allocated.
 */
final class VectorArithmetic implements Arithmetic {
    private static final VectorShape SHAPE = VectorShape.forBitSize(
            Math.min(512, Integer.highestOneBit(VectorShape.preferredShape().vectorBitSize())));
    private static final VectorSpecies<Short> SHORTS = SHAPE.withLanes(short.class);
    private static final VectorSpecies<Float> FLOATS = SHAPE.withLanes(float.class);
    private static final int S = SHORTS.length();
    private static final int F = FLOATS.length();

    static boolean suitsProcessor() {
        return ShortVector.SPECIES_PREFERRED.vectorBitSize() >= 128;
    }

    @Override
    public String name() {
        return "vector";
    }

    @Override
    public void advance(short[] lines, PatternBoard cells, int firstEntry, int endEntry, short[] from, short[] to) {
        ShortVector zero = ShortVector.zero(SHORTS);
        ShortVector cap = ShortVector.broadcast(SHORTS, HALVED_CAP);
        ShortVector half = ShortVector.broadcast(SHORTS, HALF_STEP);
        for (int i = 0; i < BLOCK; i += S) {
            ShortVector plain = ShortVector.fromArray(SHORTS, from, i);
            ShortVector shown = ShortVector.fromArray(SHORTS, from, i + SHOWN);
            ShortVector squared = ShortVector.fromArray(SHORTS, from, i + SQUARED);
            for (int entry = firstEntry; entry < endEntry; entry++) {
                long features = cells.featuresBefore(entry);
                int before = row(features, 0) + i;
                int after = row(cells.featureAfter(entry), 0) + i;
                int b = row(features, 1) + i;
                int c = row(features, 2) + i;
                int d = row(features, 3) + i;
                ShortVector others = ShortVector.fromArray(SHORTS, lines, b)
                        .add(ShortVector.fromArray(SHORTS, lines, c))
                        .add(ShortVector.fromArray(SHORTS, lines, d));
                plain = plain.add(others.add(ShortVector.fromArray(SHORTS, lines, after))
                        .max(zero)
                        .sub(others.add(ShortVector.fromArray(SHORTS, lines, before))
                                .max(zero)));
                others = ShortVector.fromArray(SHORTS, lines, b + SHOWN)
                        .add(ShortVector.fromArray(SHORTS, lines, c + SHOWN))
                        .add(ShortVector.fromArray(SHORTS, lines, d + SHOWN));
                shown = shown.add(others.add(ShortVector.fromArray(SHORTS, lines, after + SHOWN))
                        .max(zero)
                        .sub(others.add(ShortVector.fromArray(SHORTS, lines, before + SHOWN))
                                .max(zero)));
                others = ShortVector.fromArray(SHORTS, lines, b + SQUARED)
                        .add(ShortVector.fromArray(SHORTS, lines, c + SQUARED))
                        .add(ShortVector.fromArray(SHORTS, lines, d + SQUARED));
                ShortVector now = others.add(ShortVector.fromArray(SHORTS, lines, after + SQUARED))
                        .max(zero)
                        .lanewise(ASHR, 1)
                        .min(cap);
                ShortVector then = others.add(ShortVector.fromArray(SHORTS, lines, before + SQUARED))
                        .max(zero)
                        .lanewise(ASHR, 1)
                        .min(cap);
                squared = squared.add(now.mul(now)
                        .add(half)
                        .lanewise(LSHR, PRODUCT_SHIFT)
                        .sub(then.mul(then).add(half).lanewise(LSHR, PRODUCT_SHIFT)));
            }
            plain.intoArray(to, i);
            shown.intoArray(to, i + SHOWN);
            squared.intoArray(to, i + SQUARED);
        }
    }

    @Override
    public void addProduct(float[] inputs, int[] rows, int count, float[] weights, int matrix, float[] outputs) {
        int width = outputs.length;
        for (int j = 0; j < width; j += 2 * F) {
            FloatVector low = FloatVector.fromArray(FLOATS, outputs, j);
            FloatVector high = FloatVector.fromArray(FLOATS, outputs, j + F);
            for (int i = 0; i < count; i += 2) {
                FloatVector first = FloatVector.broadcast(FLOATS, inputs[i]);
                FloatVector second = FloatVector.broadcast(FLOATS, inputs[i + 1]);
                int even = matrix + rows[i] * width + j;
                int odd = matrix + rows[i + 1] * width + j;
                low = low.add(FloatVector.fromArray(FLOATS, weights, even)
                        .mul(first)
                        .add(FloatVector.fromArray(FLOATS, weights, odd).mul(second)));
                high = high.add(FloatVector.fromArray(FLOATS, weights, even + F)
                        .mul(first)
                        .add(FloatVector.fromArray(FLOATS, weights, odd + F).mul(second)));
            }
            low.intoArray(outputs, j);
            high.intoArray(outputs, j + F);
        }
    }

    @Override
    public void show(short[] lines, PatternBoard cells, int[] points, int count, short[] shown) {
        ShortVector zero = ShortVector.zero(SHORTS);
        for (int point = 0; point < count; point++) {
            long features = cells.features(points[point]);
            for (int i = 0; i < BLOCK; i += S) {
                ShortVector.fromArray(SHORTS, lines, row(features, 0) + SHOWN + i)
                        .add(ShortVector.fromArray(SHORTS, lines, row(features, 1) + SHOWN + i))
                        .add(ShortVector.fromArray(SHORTS, lines, row(features, 2) + SHOWN + i))
                        .add(ShortVector.fromArray(SHORTS, lines, row(features, 3) + SHOWN + i))
                        .max(zero)
                        .lanewise(ASHR, FACTOR_SHIFT)
                        .intoArray(shown, shownAt(points[point]) + i);
            }
        }
    }

    @Override
    public void rate(
            short[] lines, PatternBoard cells, short[] shown, short[] tastes, int[] moves, int count, int[] ratings) {
        for (int move = 0; move < count; move++) {
            long features = cells.features(moves[move]);
            ratings[move] = rating(lines, features, shown, shownAt(moves[move]), tastes);
        }
    }

    private static int rating(short[] lines, long features, short[] shown, int centre, short[] tastes) {
        ShortVector zero = ShortVector.zero(SHORTS);
        ShortVector sum = zero;
        for (int i = 0; i < BLOCK; i += S) {
            int a = row(features, 0) + i;
            int b = row(features, 1) + i;
            int c = row(features, 2) + i;
            int d = row(features, 3) + i;
            ShortVector plain = ShortVector.fromArray(SHORTS, lines, a)
                    .add(ShortVector.fromArray(SHORTS, lines, b))
                    .add(ShortVector.fromArray(SHORTS, lines, c))
                    .add(ShortVector.fromArray(SHORTS, lines, d))
                    .max(zero);
            ShortVector halved = ShortVector.fromArray(SHORTS, lines, a + SQUARED)
                    .add(ShortVector.fromArray(SHORTS, lines, b + SQUARED))
                    .add(ShortVector.fromArray(SHORTS, lines, c + SQUARED))
                    .add(ShortVector.fromArray(SHORTS, lines, d + SQUARED))
                    .max(zero)
                    .lanewise(ASHR, 1)
                    .min(HALVED_CAP);
            ShortVector part = ShortVector.broadcast(SHORTS, (short) (1 << RATING_SHIFT - 1))
                    .add(plain.lanewise(ASHR, FACTOR_SHIFT).mul(ShortVector.fromArray(SHORTS, tastes, i)))
                    .add(ShortVector.fromArray(SHORTS, shown, centre + i)
                            .mul(ShortVector.fromArray(SHORTS, tastes, i + SHOWN)))
                    .add(halved.mul(halved)
                            .add(HALF_STEP)
                            .lanewise(LSHR, PRODUCT_SHIFT + FACTOR_SHIFT)
                            .mul(ShortVector.fromArray(SHORTS, tastes, i + SQUARED)));
            ShortVector near = ShortVector.fromArray(SHORTS, tastes, Layout.CHANNELS + i);
            ShortVector middle = ShortVector.fromArray(SHORTS, tastes, Layout.CHANNELS + BLOCK + i);
            ShortVector far = ShortVector.fromArray(SHORTS, tastes, Layout.CHANNELS + 2 * BLOCK + i);
            int at = centre + i;
            for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                int step = Grid.step(direction) * BLOCK;
                part = part.add(ShortVector.fromArray(SHORTS, shown, at + step)
                        .add(ShortVector.fromArray(SHORTS, shown, at - step))
                        .mul(near)
                        .add(ShortVector.fromArray(SHORTS, shown, at + 2 * step)
                                .add(ShortVector.fromArray(SHORTS, shown, at - 2 * step))
                                .mul(middle))
                        .add(ShortVector.fromArray(SHORTS, shown, at + 3 * step)
                                .add(ShortVector.fromArray(SHORTS, shown, at - 3 * step))
                                .mul(far))
                        .add(HALF_STEP)
                        .lanewise(ASHR, PRODUCT_SHIFT)
                        .mul(ShortVector.fromArray(SHORTS, lines, row(features, direction) + Layout.CHANNELS + i)));
            }
            sum = sum.add(part.lanewise(ASHR, RATING_SHIFT));
        }
        return sum.reduceLanes(VectorOperators.ADD);
    }
}
