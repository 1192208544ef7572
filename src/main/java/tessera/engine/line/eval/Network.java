package tessera.engine.line.eval;

import tessera.engine.line.board.GameBoard;
import tessera.engine.line.board.LinePatterns;
import tessera.rules.LineRules;

/** The learned evaluation, made ready for one set of rules: every line's channels are summed and rounded to 16 bits. */
public final class Network implements Evaluation {
    /** The 16-bit value of a channel of 1. */
    static final int UNIT = 128;

    /** The same for a gate, a taste, and whatever else is to be multiplied: their product must fit in 16 bits. */
    static final int FACTOR_UNIT = 32;

    /** Near this number the floats are the whole numbers, and their low bits count from 0. */
    private static final float ROUNDER = 3 << 22;

    private final Weights weights;
    private final Arithmetic arithmetic;
    private final short[] lines;

    public Network(Weights weights, LineRules rules, Arithmetic arithmetic) {
        this.weights = weights;
        this.arithmetic = arithmetic;
        LinePatterns patterns = LinePatterns.of(rules);
        lines = new short[patterns.featureCount() * Layout.LINE];
        for (int feature = 1; feature < patterns.featureCount(); feature++) {
            for (int side = 0; side < 2; side++) {
                fill(Layout.rowsOf(patterns, feature, side), feature * Layout.LINE + side * Layout.HALF);
            }
        }
    }

    private void fill(int[] rows, int start) {
        float[] values = weights.values();
        for (int i = 0; i < Layout.VIEW; i++) {
            float sum = values[rows[0] + i]
                    + values[rows[1] + i]
                    + values[rows[2] + i]
                    + values[rows[3] + i]
                    + values[rows[4] + i];
            lines[start + Layout.place(0, i)] = rounded(sum * (i < Layout.CHANNELS / 2 ? UNIT : FACTOR_UNIT));
        }
    }

    /** As {@code Math.round}, which is slow because it must care for huge numbers. */
    static short rounded(float value) {
        return (short) Float.floatToRawIntBits(value + ROUNDER);
    }

    @Override
    public Evaluator evaluatorFor(GameBoard board) {
        return new NetworkEvaluator(board, lines, weights.values(), arithmetic);
    }

    @Override
    public double winChance(int score) {
        return WinChance.of(score, weights.confidence());
    }
}
