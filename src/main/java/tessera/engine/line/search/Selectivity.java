package tessera.engine.line.search;

import static tessera.engine.line.search.Search.PLY;

import tessera.engine.line.eval.Evaluator;
import tessera.engine.line.search.Tuning.Knob;

/** Decides which nodes and moves deserve less of the search, or none. */
final class Selectivity {
    private static final int MARGIN_DEPTH = 7 * PLY;
    private static final int LOGS = 64;
    private static final float[] LOG = new float[LOGS];

    static {
        for (int i = 1; i < LOGS; i++) {
            LOG[i] = (float) StrictMath.log(i);
        }
    }

    private final int futilityMargin;
    private final int razorMargin;
    private final int movesBase;
    private final int movesPerPly;
    private final int gapBase;
    private final int gapPerPly;
    private final int shortfallGap;
    private final int lateReduction;
    private final int gapReduction;
    private final int cutReduction;

    Selectivity(Tuning tuning) {
        futilityMargin = tuning.get(Knob.FUTILITY_MARGIN);
        razorMargin = tuning.get(Knob.RAZOR_MARGIN);
        movesBase = tuning.get(Knob.MOVES_BASE);
        movesPerPly = tuning.get(Knob.MOVES_PER_PLY);
        gapBase = tuning.get(Knob.GAP_BASE);
        gapPerPly = tuning.get(Knob.GAP_PER_PLY);
        shortfallGap = tuning.get(Knob.SHORTFALL_GAP);
        lateReduction = tuning.get(Knob.LATE_REDUCTION);
        gapReduction = tuning.get(Knob.GAP_REDUCTION);
        cutReduction = tuning.get(Knob.CUT_REDUCTION);
    }

    boolean isClearlyAbove(int evaluation, int beta, int depth) {
        return depth < MARGIN_DEPTH && !Scores.isDecided(beta) && evaluation - futilityMargin * depth / PLY >= beta;
    }

    boolean isClearlyBelow(int evaluation, int alpha, int depth) {
        return depth < MARGIN_DEPTH
                && !Scores.isDecided(alpha)
                && evaluation + razorMargin * (depth + PLY / 2) / PLY <= alpha;
    }

    boolean skips(int depth, int tried, int gap) {
        return tried >= movesBase + movesPerPly * depth / PLY || gap > gapBase + gapPerPly * depth / PLY;
    }

    /** What is added to each move's gap: a position that is far short of alpha will not be saved by an unlikely move. */
    int handicap(int evaluation, int alpha) {
        return Scores.isDecided(alpha) ? 0 : Math.max(-300, Math.min(400, alpha - evaluation - 50)) * shortfallGap / 16;
    }

    int reduction(int depth, int tried, int gap, boolean principal, boolean expectsCut) {
        float late = LOG[Math.min(LOGS - 1, tried + 1)] * LOG[Math.min(LOGS - 1, depth / PLY + 1)];
        int reduction = (int) (late * lateReduction) + gap * gapReduction / Evaluator.RATING_PER_LOGIT;
        return Math.max(0, reduction + (expectsCut ? cutReduction : 0) - (principal ? PLY / 2 : 0));
    }
}
