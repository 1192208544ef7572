package tessera.review;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tessera.rules.Move;
import tessera.rules.Point;

/**
 * Puts the move that a mark rests on to the test. The move played was followed to the game's end, while its rival has
 * only been searched from afar, and was picked for looking best: it often turns out to be no better.
 */
record BetterMove(PlayedTurn turn, Searches searches) {
    private static final int MOST_TRIED = 3;
    private static final double NEXT_BEST_EFFORT = 0.6;

    /** The best that holds up, of the proposed move and those that come next if it disappoints. */
    Finding check(Finding proposed, Finding played) {
        Set<Point> others = new HashSet<>(turn.before().legalPoints());
        others.removeIf(point -> turn.stones().equals(List.of(point)));
        Finding hoped = proposed;
        Finding best = followed(hoped);
        for (int tried = 1; tried < MOST_TRIED && turn.gain(hoped, best) >= TurnJudge.DUBIOUS; tried++) {
            others.remove(hoped.line().get(0));
            if (others.isEmpty()) {
                break;
            }
            hoped = searches.analyse(turn.before(), NEXT_BEST_EFFORT, others);
            if (turn.gain(hoped, best) <= 0 || turn.gain(hoped, played) < TurnJudge.DUBIOUS) {
                break;
            }
            Finding next = followed(hoped);
            best = turn.gain(next, best) > 0 ? next : best;
        }
        return best;
    }

    /** What the first turn of the line is worth, by a deep search of the position after it. */
    private Finding followed(Finding finding) {
        List<Move> stones = turn.before().turn().movesOf(finding.line());
        Finding found = searches.examine(turn.before().play(stones), Searches.CONFIRMING);
        for (int i = stones.size() - 1; i >= 0; i--) {
            found = found.before(turn.side(), stones.get(i));
        }
        return found;
    }
}
