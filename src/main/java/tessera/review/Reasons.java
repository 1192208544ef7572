package tessera.review;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import tessera.rules.Attempt;
import tessera.rules.Captures;
import tessera.rules.Move;
import tessera.rules.Outcome;
import tessera.rules.Position;
import tessera.rules.Side;
import tessera.text.Chances;
import tessera.text.Phrases;

/** Puts a verdict into players' words, from what happens on the board in the refutation and in the better line. */
record Reasons(PlayedTurn turn, Finding before, Finding after) {
    /** How many of the opponent's turns a consequence may be away and still be put down to the move. */
    private static final int FORESIGHT = 3;

    String missedWin() {
        String missed = "missed a win in " + before.stones() + with(turn.before(), before.line())
                + trap(TurnEffect.along(turn.before(), before.line(), turn.side()));
        return after.isWonBy(turn.side().opponent()) ? missed + ", and " + allowedWin() : missed;
    }

    String slowerWin() {
        return "still wins, but there was a win in " + before.stones() + with(turn.before(), before.line());
    }

    String allowedWin() {
        if (turn.after().isOver()) {
            return turn.after().outcome().orElseThrow() instanceof Outcome.Forbidden lost
                    ? "loses at once, since it makes " + lost.played().kind().words()
                    : "loses the game at once";
        }
        Optional<TurnEffect> reply = replies().stream().findFirst();
        if (reply.filter(effect -> effect.weight() == TurnEffect.Weight.WIN).isPresent()) {
            return reply.get().allowed();
        }
        return reply.filter(TurnEffect::isHeavy)
                .map(effect -> effect.allowed() + ": " + opponent() + " wins in " + after.stones())
                .orElseGet(
                        () -> "allows a win in " + after.stones() + with(turn.after(), after.line()) + trap(replies()));
    }

    String onlyMove(Finding next) {
        String rival = Phrases.all(turn.before().turn().movesOf(next.line()));
        return "the only move: the next best, " + rival + ", leaves a chance of "
                + Chances.estimate(turn.practicalChance(next.winChance()));
    }

    /** The weightiest fact that sets the move apart from the better one. */
    String weaker() {
        Side side = turn.side();
        List<TurnEffect> anyway = TurnEffect.along(turn.before(), before.line(), side.opponent());
        List<TurnEffect> replies = replies();
        Optional<TurnEffect> reply = replies.stream().findFirst().filter(effect -> !effect.isAmong(anyway));
        TurnEffect played = TurnEffect.of(turn.before(), turn.stones());
        List<TurnEffect> plan = TurnEffect.along(turn.before(), before.line(), side);
        Optional<TurnEffect> passedUp = plan.stream()
                .findFirst()
                .filter(effect -> effect.weight().compareTo(played.weight()) > 0)
                .filter(this::isStillThere);
        boolean losesStones = netCaptures(turn.after(), after.line(), side) < 0;
        boolean winsStones = netCaptures(turn.before(), before.line(), side) > 0;
        return poof().or(() -> reply.filter(TurnEffect::isHeavy).map(TurnEffect::allowed))
                .or(() -> passedUp.filter(TurnEffect::isHeavy).map(effect -> "passes up " + effect.name()))
                .or(() -> consequence(replies, anyway, losesStones, any -> true).map(words -> "allows " + words))
                .or(() -> consequence(
                                plan,
                                TurnEffect.along(turn.after(), after.line(), side),
                                winsStones,
                                this::isStillThere)
                        .map(words -> "passes up " + words))
                .or(() -> reply.filter(effect -> effect.weight() == TurnEffect.Weight.THREAT
                                && played.weight() == TurnEffect.Weight.QUIET)
                        .map(effect -> keepsThreatening(replies)
                                ? "gives " + opponent() + " the initiative, starting with " + effect.name()
                                : effect.allowed()))
                .or(() -> passedUp.map(effect -> "passes up " + effect.name()))
                .orElseGet(() -> quietly(played));
    }

    /** Whether the move played left the stones alone that another move would have gone after. */
    private boolean isStillThere(TurnEffect effect) {
        return effect.targets().stream()
                .allMatch(point ->
                        turn.after().board().at(point) == turn.before().board().at(point));
    }

    /**
     * "H11: after H11 J10 comes a tessera at M9", unless the other line has that too, or it is only an exchange of pairs.
     * The moves are spelled out, since the stones that it names need not be on the board yet.
     */
    private static Optional<String> consequence(
            List<TurnEffect> effects, List<TurnEffect> otherLine, boolean capturesPay, Predicate<TurnEffect> counts) {
        return effects.stream()
                .limit(FORESIGHT)
                .skip(1)
                .filter(effect -> effect.isHeavy() && !effect.isAmong(otherLine) && counts.test(effect))
                .filter(effect -> capturesPay || effect.weight() != TurnEffect.Weight.CAPTURE)
                .findFirst()
                .map(effect -> Phrases.all(effects.get(0).stones()) + ": after " + Phrases.spaced(effect.leadUp())
                        + " comes " + effect.name());
    }

    /** How many more stones the side takes than it loses along a line. */
    private static int netCaptures(Position start, List<Move> line, Side side) {
        Captures was = start.captures();
        Captures now = start.play(line).captures();
        return now.by(side) - was.by(side) - (now.by(side.opponent()) - was.by(side.opponent()));
    }

    private static boolean keepsThreatening(List<TurnEffect> effects) {
        return effects.size() > 1 && effects.get(1).weight() != TurnEffect.Weight.QUIET;
    }

    private String quietly(TurnEffect played) {
        List<Move> better = turn.before().turn().movesOf(before.line());
        List<Move> answer = turn.after().turn().movesOf(after.line());
        if (!answer.isEmpty() && answer.equals(better)) {
            return "leaves the key point" + (answer.size() > 1 ? "s " : " ") + Phrases.all(answer) + " to "
                    + opponent();
        }
        String stronger = Phrases.all(better) + (better.size() > 1 ? " were" : " was") + " stronger";
        if (answer.isEmpty()) {
            return "gives ground; " + stronger;
        }
        return played.weight() == TurnEffect.Weight.THREAT
                ? "makes " + played.what() + ", but is well met by " + Phrases.all(answer) + "; " + stronger
                : "is well met by " + Phrases.all(answer) + "; " + stronger;
    }

    private Optional<String> poof() {
        return turn.before().attempt(turn.stones().get(0)) instanceof Attempt.Played played
                        && !played.poofed().isEmpty()
                ? Optional.of("loses " + played.poofed().size()
                        + (turn.before().rules().isScored() ? " stones by suicide" : " stones to a poof"))
                : Optional.empty();
    }

    private List<TurnEffect> replies() {
        return TurnEffect.along(turn.after(), after.line(), turn.side().opponent());
    }

    private String opponent() {
        return turn.before().rules().nameOf(turn.side().opponent());
    }

    private static String trap(List<TurnEffect> win) {
        return win.stream().anyMatch(effect -> effect.what().equals(TurnEffect.TRAP))
                ? ", by way of " + TurnEffect.TRAP
                : "";
    }

    private static String with(Position position, List<Move> line) {
        return line.isEmpty() ? "" : " with " + Phrases.all(position.turn().movesOf(line));
    }
}
