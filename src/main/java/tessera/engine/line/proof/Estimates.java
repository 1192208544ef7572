package tessera.engine.line.proof;

import tessera.engine.line.eval.Evaluator;
import tessera.engine.line.search.Scores;

/**
 * The guesses that steer a {@link ProofTree}. They decide only how soon a proof is found, never whether it holds. A cost
 * counts roughly the positions that are still to be proved.
 */
final class Estimates {
    /** A pass stands for this many defences that are not listed yet. */
    static final float PASS_WEIGHT = 15;

    /** A twin's proof is expected to fit for this part of its size. */
    static final float TWIN_DISCOUNT = 0.3f;

    /** How many times dearer the other attacks count, beside the one that won in a twin. */
    static final float TWIN_DOUBT = 4;

    /** A trusted twin's attack is kept to until it costs this many times as much as it did there. */
    static final float TWIN_TRUST = 3;

    /** Following a trusted twin takes about this many nodes for each of its positions, and needs no advice until it has taken more. */
    static final float TWIN_WORK = 4;

    /** What each position in the proof against a pass adds to the cost of a defence that it does not cover. */
    static final float PER_PASS_POSITION = 0.01f;

    /** An attack is left once it costs this many times as much as the next best. */
    static final float ATTACK_PATIENCE = 1.2f;

    /** A defence is left once another costs this many times as much. */
    static final float DEFENCE_PATIENCE = 1.5f;

    /** What each node that went into other attacks adds to a position's cost. */
    static final float WASTE = 0.003f;

    /** How many times dearer the other attacks count, when the search prefers one and when it sees one win. */
    static final float DOUBT = 15;

    static final float DOUBT_IF_WON = 50;

    /** The work on a position after which the search is first asked, and the growth in work after which it is again. */
    static final float FIRST_ADVICE = 1000;

    static final float ADVICE_GROWTH = 3;

    /** The search gets as many nodes as that work, less this part of what went to its favourite, which has had advice too. */
    static final float ADVISED_BELOW = 0.8f;

    /** The network rates chances and not haste, so a cost may follow it only gently. */
    private static final float PER_VALUE_LOGIT = 0.15f;

    private static final float PER_SEARCHED_LOGIT = 0.2f;
    private static final float PER_ATTACK_LOGIT = 0.5f;
    private static final float PER_DEFENCE_LOGIT = 0.4f;

    /** A searched score above this many logits gives no cause for doubt. */
    private static final float CLEAR_LOGITS = 6;

    private Estimates() {}

    /** @param score the network's, for the attacker */
    static float ofScore(int score) {
        return 1 + exp(PER_VALUE_LOGIT * (Evaluator.MAX_SCORE - score) / Evaluator.SCORE_PER_LOGIT);
    }

    /** @param gap how far the move is rated below the best */
    static float ofAttack(float best, int gap) {
        return best * exp(PER_ATTACK_LOGIT * gap / Evaluator.RATING_PER_LOGIT);
    }

    static float ofDefence(float toughest, int gap) {
        return toughest * exp(-PER_DEFENCE_LOGIT * gap / Evaluator.RATING_PER_LOGIT);
    }

    /** How many times dearer a position counts to which the search has given this score. */
    static float scale(int score) {
        float logits = Math.max(-CLEAR_LOGITS, (float) score / Evaluator.SCORE_PER_LOGIT);
        return exp(PER_SEARCHED_LOGIT * Math.max(0, CLEAR_LOGITS - logits));
    }

    static float doubt(int score) {
        return Scores.isWin(score) ? DOUBT_IF_WON : DOUBT;
    }

    /** It is kept finite, since an infinite cost means a failure. */
    private static float exp(float power) {
        return (float) StrictMath.exp(Math.min(power, 20));
    }
}
