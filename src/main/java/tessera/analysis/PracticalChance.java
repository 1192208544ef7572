package tessera.analysis;

import tessera.engine.Candidate;
import tessera.engine.Proof;
import tessera.engine.line.eval.WinChance;
import tessera.rules.Position;
import tessera.rules.Rules;

/**
 * The chance that people score from a position, which is far closer to even than the chance with best play. The curve
 * was fitted to rated games of tournament Pente by {@code PracticalChanceFit}, and every line game borrows it. Go keeps
 * its engines' own figures.
 */
public final class PracticalChance {
    static final Curve FITTED = new Curve(0.130, 1.084, 6.16, 0.0138);

    /**
     * @param slope how much of the engine's log-odds people realise
     * @param tail the log-odds that the surest estimate gains on top, since it stands for all that lie beyond it
     * @param halfStones the length of a proved win that is half-way between the surest estimate and a win at once
     * @param slip how often a win at once is not won
     */
    record Curve(double slope, double tail, double halfStones, double slip) {
        double ofEstimate(double winChance) {
            double odds = logOdds(winChance);
            return WinChance.ofLogOdds(slope * odds + tail * Math.pow(odds / logOdds(Candidate.SUREST), 7));
        }

        double of(Candidate candidate) {
            Proof proof = candidate.proof();
            if (proof == null) {
                return ofEstimate(candidate.winChance());
            }
            double least = ofEstimate(Candidate.SUREST);
            double won = least + (1 - slip - least) / (1 + Math.pow(proof.stones() / halfStones, 4));
            return proof.wins() ? won : 1 - won;
        }
    }

    private PracticalChance() {}

    /** For the side that has this chance with best play. The 0 and 1 of a proof stay, since a proof is shown as one. */
    public static double of(Position position, double winChance) {
        return winChance == 0 || winChance == 1 ? winChance : ofEstimate(position.rules(), winChance);
    }

    /** For the side to move. Even a proved win is let go now and then, and the more often the longer it is. */
    public static double of(Position position, Candidate candidate) {
        return position.rules().isScored() ? candidate.winChance() : FITTED.of(candidate);
    }

    /** Takes a proof for the surest estimate, so that a value does not leap only because a search has proved it. */
    public static double ofEstimate(Rules rules, double winChance) {
        return rules.isScored() ? winChance : FITTED.ofEstimate(winChance);
    }

    /** The scale on which the engine's errors are about equally large everywhere. */
    public static double logOdds(double winChance) {
        double bounded = Candidate.asEstimate(winChance);
        return Math.log(bounded / (1 - bounded));
    }
}
