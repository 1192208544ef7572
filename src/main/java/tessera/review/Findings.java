package tessera.review;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tessera.engine.line.eval.WinChance;
import tessera.rules.Move;
import tessera.rules.Side;

/** What the searches have found along a line, and what follows from putting it together. */
final class Findings {
    /** By what log-odds another move must look better, with hindsight, to overrule the engine's own choice of the move played. */
    private static final double OVERRULES = 1;

    /**
     * How far, in log-odds, a position's own estimate may stand from what hindsight says. With none, the slow drift of a
     * long run of best moves would all be blamed on the move before it, whose alternatives were never followed as far.
     */
    private static final double DRIFT = 0.5;

    private final PlayedLine line;
    private final List<Finding> found;
    private final Map<Integer, Finding> rivals = new HashMap<>();

    Findings(PlayedLine line) {
        this.line = line;
        found = new ArrayList<>(Collections.nCopies(line.stops().size(), Finding.UNKNOWN));
    }

    /** What a search of this very position found, or a proof that was carried to it. */
    Finding at(int index) {
        return found.get(index);
    }

    /** The best that was found without the turn's stones. It is sought only where the engine agrees with them. */
    Optional<Finding> rival(PlayedTurn turn) {
        return Optional.ofNullable(rivals.get(turn.from()));
    }

    boolean agreesWith(PlayedTurn turn) {
        return turn.opens(at(turn.from()).line());
    }

    /** A later estimate replaces an earlier one, but only a shorter proof replaces a proof. */
    void keep(int index, Finding finding) {
        if (improve(index, finding) && finding.isProved()) {
            carryProofs();
        }
    }

    void keepRival(PlayedTurn turn, Finding rival) {
        rivals.put(turn.from(), rival);
        if (rival.isProved()) {
            keep(turn.from(), rival);
        }
    }

    /** Each position's worth with hindsight: the move played is worth what the position after it turned out to be. */
    List<Finding> settled() {
        List<Finding> settled = new ArrayList<>(found);
        for (int t = line.turns().size() - 1; t >= 0; t--) {
            PlayedTurn turn = line.turns().get(t);
            for (int index = turn.to() - 1; index >= turn.from(); index--) {
                if (!at(index).isProved()) {
                    Move move = turn.stones().get(index - turn.from());
                    settled.set(
                            index, better(turn, index, settled.get(index + 1).before(turn.side(), move)));
                }
            }
        }
        return settled;
    }

    private Finding better(PlayedTurn turn, int index, Finding played) {
        Side side = turn.side();
        Finding own = at(index);
        boolean first = index == turn.from();
        boolean agreed = (first && agreesWith(turn))
                || own.line().isEmpty()
                || own.line().get(0).equals(played.line().get(0));
        if (!agreed && own.chanceOf(side) > played.chanceOf(side)) {
            return own;
        }
        boolean proved = at(index + 1).isProved();
        double drift = proved ? 0 : Math.max(-DRIFT, Math.min(DRIFT, own.oddsOf(side) - played.oddsOf(side)));
        double margin = proved ? 0 : OVERRULES;
        return rival(turn)
                .filter(rival -> first && agreed && rival.oddsOf(side) > played.oddsOf(side) + margin)
                .orElseGet(() -> Finding.estimated(
                        side,
                        WinChance.ofLogOdds(
                                played.oddsOf(side) + drift / turn.stones().size()),
                        played.line()));
    }

    private boolean improve(int index, Finding finding) {
        Finding known = at(index);
        boolean explains =
                known.line().isEmpty() && finding.isProved() && !finding.line().isEmpty();
        boolean better = !known.isProved() || finding.stones() < known.stones() || explains;
        if (better) {
            found.set(index, finding);
        }
        return better;
    }

    /** A win carries back over the winner's moves, and on over the loser's and along its own line. */
    private void carryProofs() {
        for (PlayedTurn turn : line.turns()) {
            for (int index = turn.from(); index < turn.to(); index++) {
                carryOn(index, turn.side(), turn.stones().get(index - turn.from()));
            }
        }
        for (int t = line.turns().size() - 1; t >= 0; t--) {
            PlayedTurn turn = line.turns().get(t);
            for (int index = turn.to() - 1; index >= turn.from(); index--) {
                if (at(index + 1).isWonBy(turn.side())) {
                    improve(
                            index,
                            at(index + 1).before(turn.side(), turn.stones().get(index - turn.from())));
                }
            }
        }
    }

    private void carryOn(int index, Side mover, Move move) {
        Finding here = at(index);
        if (!here.isProved() || at(index + 1).isProved()) {
            return;
        }
        boolean followed = !here.line().isEmpty() && here.line().get(0).equals(move);
        List<Move> rest = followed ? here.line().subList(1, here.line().size()) : List.of();
        if (!here.isWonBy(mover)) {
            found.set(index + 1, Finding.proved(mover.opponent(), here.stones(), rest));
        } else if (followed) {
            found.set(index + 1, Finding.proved(mover, here.stones() - 1, rest));
        }
    }
}
