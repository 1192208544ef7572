package tessera.studio.core.engine;

import java.util.Arrays;
import javafx.beans.property.BooleanProperty;
import tessera.analysis.PracticalChance;
import tessera.engine.Candidate;
import tessera.engine.Proof;
import tessera.rules.Position;
import tessera.studio.kit.settings.Settings;
import tessera.text.Chances;

/** How the worth of a position or a move is written and coloured: as people score it, or else with best play. */
public final class CandidateScores {
    /** The practical chance that may be given up at each step from the best colour to the worst. */
    private static final double[] GRADE_LIMITS = {0.02, 0.05, 0.12};

    private final BooleanProperty bestPlay;

    CandidateScores(Settings settings) {
        bestPlay = settings.toggle(
                "engine.bestPlay",
                "Chances with best play",
                "In place of the practical chance, which is what people really score",
                false);
    }

    public BooleanProperty bestPlay() {
        return bestPlay;
    }

    /** A side's chance as it is shown, from its chance with best play. */
    public double chance(Position position, double winChance) {
        return bestPlay.get() ? winChance : PracticalChance.of(position, winChance);
    }

    /** "White's practical chance": what the candidates' figures are. */
    public String meaning(Position position) {
        String kind = bestPlay.get() ? "chance with best play" : "practical chance";
        return position.rules().nameOf(position.toMove()) + "'s "
                + (position.rules().isScored() ? "chance" : kind);
    }

    /** "62%", "win in 4" or "claimed win in 4". An estimate never reads as 0% or 100%. */
    public String words(Position position, Candidate candidate) {
        if (candidate.proof() != null) {
            return candidate.proof().toString();
        }
        return candidate.claim() == null
                ? Chances.estimate(chance(position, candidate.winChance()))
                : "claimed " + candidate.claim();
    }

    /** Both scales, since estimates that read the same on one may differ on the other. */
    public static String inFull(Position position, Candidate candidate) {
        return candidate.proof() != null || position.rules().isScored()
                ? ""
                : "Practical chance: " + Chances.estimate(PracticalChance.of(position, candidate.winChance()))
                        + "\nWith best play: " + Chances.estimate(candidate.winChance());
    }

    /** "62%" or "#4": what fits on a point. */
    public String brief(Position position, Candidate candidate) {
        Proof proof = candidate.proof() == null ? candidate.claim() : candidate.proof();
        return proof == null ? words(position, candidate) : brief(proof, candidate.proof() == null);
    }

    /** "#4" for a win, "#−3" for a loss, and "#4?" for a claim. A letter would make it read as a point. */
    public static String brief(Proof proof, boolean claimed) {
        return (proof.wins() ? "#" : "#−") + proof.stones() + (claimed ? "?" : "");
    }

    /** The style class: {@code grade-0} for the best, up to {@code grade-4} for a far worse move, or {@code grade-lost}. */
    public static String grade(Position position, Candidate candidate, Candidate best) {
        if (candidate.lossIn() != null) {
            return "grade-lost";
        }
        double loss = PracticalChance.of(position, best) - PracticalChance.of(position, candidate);
        // Two estimates that read the same have the same colour.
        boolean level = best.proof() == null
                && Chances.inHundred(PracticalChance.of(position, best.winChance()))
                        == Chances.inHundred(PracticalChance.of(position, candidate.winChance()));
        return "grade-"
                + (level || candidate.equals(best)
                        ? 0
                        : 1
                                + Arrays.stream(GRADE_LIMITS)
                                        .filter(limit -> loss > limit)
                                        .count());
    }
}
