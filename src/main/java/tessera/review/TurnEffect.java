package tessera.review;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tessera.rules.Attempt;
import tessera.rules.Move;
import tessera.rules.Outcome;
import tessera.rules.Point;
import tessera.rules.Position;
import tessera.rules.Side;
import tessera.rules.Threat;
import tessera.rules.Threats;
import tessera.text.Phrases;

/**
 * The most that one turn achieves on the board.
 *
 * @param what its name without its place: "a tessera", or for a capture "the pair K10–L10"; empty for a quiet turn
 * @param targets the stones that it captures or attacks
 * @param leadUp the moves of its line that come before it
 */
record TurnEffect(Weight weight, String what, List<Move> stones, List<Point> targets, List<Move> leadUp) {
    static final String TRAP = "a four that Black may not block";
    private static final String ATTACK = "an attack on ";

    enum Weight {
        QUIET,
        THREAT,
        CAPTURE,
        DOUBLE_THREAT,
        WIN
    }

    TurnEffect(Weight weight, String what, List<Move> stones) {
        this(weight, what, stones, List.of(), List.of());
    }

    /** What one side's turns achieve as a legal line is played. */
    static List<TurnEffect> along(Position start, List<Move> line, Side side) {
        List<TurnEffect> effects = new ArrayList<>();
        Position position = start;
        for (int at = 0; at < line.size(); ) {
            List<Move> stones = position.turn().movesOf(line.subList(at, line.size()));
            if (position.toMove() == side) {
                TurnEffect effect = of(position, stones);
                effects.add(new TurnEffect(effect.weight, effect.what, stones, effect.targets, line.subList(0, at)));
            }
            position = position.play(stones);
            at += stones.size();
        }
        return effects;
    }

    static TurnEffect of(Position before, List<Move> stones) {
        Position after = before.play(stones);
        Outcome outcome = after.outcome().orElse(null);
        if (outcome != null && outcome.winner().orElse(null) == before.toMove()) {
            String line =
                    outcome instanceof Outcome.LineWin win && win.line().size() > 5 ? "six in a row" : "five in a row";
            return new TurnEffect(
                    Weight.WIN, outcome instanceof Outcome.CaptureWin ? "the winning capture" : line, stones);
        }
        TurnEffect shape = before.rules().isWonByLine()
                ? Shapes.madeBy(before.toMove(), stones, after)
                : new TurnEffect(Weight.QUIET, "", stones);
        List<Threat> taken = taken(before, stones.get(0));
        if (!taken.isEmpty() && shape.weight() != Weight.DOUBLE_THREAT) {
            return against(taken, Weight.CAPTURE, "", before, stones);
        }
        List<Threat> attacked = shape.weight() == Weight.QUIET ? attacked(before, after) : List.of();
        return attacked.isEmpty() ? shape : against(attacked, Weight.THREAT, ATTACK, before, stones);
    }

    boolean isHeavy() {
        return weight.compareTo(Weight.CAPTURE) >= 0;
    }

    /** Whether the same happens in another line too, and so cannot be what is wrong with this one. */
    boolean isAmong(List<TurnEffect> others) {
        return others.stream()
                .limit(3)
                .anyMatch(other -> weight == other.weight
                        && (targets.isEmpty()
                                ? what.equals(other.what) && stones.equals(other.stones)
                                : !Collections.disjoint(targets, other.targets)));
    }

    /** "a tessera at M9", "the capture of the pair K10–L10". */
    String name() {
        if (what.equals(TRAP)) {
            return "a four at " + Phrases.all(stones) + ", which Black may not block";
        }
        return weight == Weight.CAPTURE
                ? "the capture of " + what
                : what + (what.startsWith(ATTACK) ? " by " : " at ") + Phrases.all(stones);
    }

    /** As a reproach to the move before it. */
    String allowed() {
        return weight == Weight.CAPTURE ? "leaves " + what + " open to capture" : "allows " + name();
    }

    private static TurnEffect against(
            List<Threat> runs, Weight weight, String prefix, Position before, List<Move> stones) {
        String names = Phrases.all(
                runs.stream().map(run -> runName(before, run.stones())).toList());
        List<Point> targets =
                runs.stream().flatMap(run -> run.stones().stream()).toList();
        return new TurnEffect(weight, prefix + names, stones, targets, List.of());
    }

    private static List<Threat> taken(Position before, Move move) {
        if (!(before.attempt(move) instanceof Attempt.Played played)
                || played.captured().isEmpty()) {
            return List.of();
        }
        return Threats.in(before).stream()
                .filter(threat -> threat.kind() == Threat.Kind.EXPOSED
                        && played.captured().containsAll(threat.stones()))
                .filter(threat -> threat.points().stream().anyMatch(move::equals))
                .toList();
    }

    static List<Threat> attacked(Position before, Position after) {
        List<Threat> earlier = Threats.in(before);
        return Threats.in(after).stream()
                .filter(threat -> threat.kind() == Threat.Kind.EXPOSED && threat.owner() != before.toMove())
                .filter(threat -> !earlier.contains(threat))
                .toList();
    }

    private static String runName(Position position, List<Point> run) {
        if (position.rules().isScored()) {
            return (run.size() == 1 ? "the stone at " : "the " + run.size() + " stones at ") + Collections.min(run);
        }
        return (run.size() == 2 ? "the pair " : "the three stones ") + Collections.min(run) + "–"
                + Collections.max(run);
    }
}
