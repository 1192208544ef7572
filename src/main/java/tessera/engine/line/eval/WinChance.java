package tessera.engine.line.eval;

/** The logistic curve from scores to chances. */
public final class WinChance {
    private WinChance() {}

    public static double of(int score, double confidence) {
        return ofLogOdds(confidence * score / Evaluator.SCORE_PER_LOGIT);
    }

    public static double ofLogOdds(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }
}
