package tessera.engine.line.eval;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import tessera.rules.Capturing;
import tessera.rules.LineRules;
import tessera.rules.Poofs;
import tessera.rules.WinningLine;

/** Chooses among the networks that ship with Tessera. */
public final class Evaluations {
    /** Raise it with any change of the networks or of their chances: kept estimates then give way to new ones. */
    public static final int GENERATION = 3;

    private Evaluations() {}

    /** The strongest evaluation that we have for the rules. */
    public static Evaluation best(LineRules rules, Arithmetic arithmetic) {
        return shipped(rules)
                .<Evaluation>map(weights -> new Network(weights, rules, arithmetic))
                .orElseGet(() -> new HandEvaluation(rules));
    }

    public static Optional<Weights> shipped(LineRules rules) {
        try (InputStream in = Evaluations.class.getResourceAsStream(family(rules) + ".net")) {
            return in == null ? Optional.empty() : Optional.of(Weights.read(in, family(rules)));
        } catch (IOException e) {
            throw new UncheckedIOException("the network for " + rules.title() + " cannot be read", e);
        }
    }

    private static String family(LineRules rules) {
        if (rules.hasCaptures()) {
            boolean poofs = rules.poofs() != Poofs.NONE;
            if (rules.capturing() != Capturing.PAIRS) {
                return poofs ? "o-pente" : "keryo";
            }
            return poofs ? "poof" : rules.winningLine() == WinningLine.FIVE_THAT_STANDS ? "boat" : "pente";
        }
        if (rules.hasForbiddenPoints()) {
            return "renju";
        }
        return rules.stonesPerTurn() == 1 ? "gomoku" : "connect6";
    }
}
