package tessera.engine.line.search;

import java.util.Arrays;
import java.util.Locale;

/** The numbers that shape the search, so that a match can try others. Depths are in sixteenths of a ply. */
public final class Tuning {
    public enum Knob {
        /** The depth that an answer to a four uses up. */
        ANSWER_COST(4),
        /** The depth that a defence against a slower threat uses up. */
        DEFENCE_COST(7),
        /** A node whose evaluation is this far above beta, for each ply of depth, is not searched. */
        FUTILITY_MARGIN(95),
        /** The same below alpha. */
        RAZOR_MARGIN(260),
        /** How many moves are tried at no depth, and how many more for each ply. */
        MOVES_BASE(3),
        MOVES_PER_PLY(3),
        /** How far below the best rating a move may be at no depth, and how much further for each ply. */
        GAP_BASE(500),
        GAP_PER_PLY(170),
        /** How much of the evaluation's shortfall from alpha counts towards that gap, in sixteenths. */
        SHORTFALL_GAP(13),
        /** The reduction for each unit of log(move number) times log(depth). */
        LATE_REDUCTION(7),
        /** The reduction for each logit by which a move's rating is below the best. */
        GAP_REDUCTION(7),
        CUT_REDUCTION(12),
        /** The rating that a move gains by refuting a sibling. */
        KILLER_BONUS(300),
        /** The most that a move's history adds to its rating. */
        HISTORY_BONUS(300),
        /** The longest run of fours that is looked for at a leaf, and as the opponent's threat. */
        LEAF_FOURS(8),
        THREAT_FOURS(4),
        /** How many attacks the first may try at no depth, and how many more for each ply; and how many the second. */
        ATTACKS_BASE(7),
        ATTACKS_PER_PLY(8),
        THREAT_ATTACKS(16);

        private final int standard;

        Knob(int standard) {
            this.standard = standard;
        }

        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public static final Tuning STANDARD = new Tuning(
            Arrays.stream(Knob.values()).mapToInt(knob -> knob.standard).toArray());

    private final int[] values;

    private Tuning(int[] values) {
        this.values = values;
    }

    public int get(Knob knob) {
        return values[knob.ordinal()];
    }

    public Tuning with(Knob knob, int value) {
        int[] changed = values.clone();
        changed[knob.ordinal()] = value;
        return new Tuning(changed);
    }
}
