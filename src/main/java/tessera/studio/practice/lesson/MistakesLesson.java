package tessera.studio.practice.lesson;

import java.util.List;
import java.util.Optional;
import tessera.practice.puzzle.MoveTrees;
import tessera.record.EngineNote;
import tessera.record.Glyph;
import tessera.record.Notation;
import tessera.record.Verdict;
import tessera.review.PlayedTurn;
import tessera.review.Review;
import tessera.review.Reviewer;
import tessera.rules.Move;
import tessera.rules.PositionKey;
import tessera.studio.practice.exercise.Feedback.Tone;
import tessera.text.Amounts;
import tessera.text.Phrases;

/** Asks for a better move at each mistake, and takes any that the review itself would not mark. */
public record MistakesLesson() implements Lesson {
    @Override
    public String title() {
        return "Learn from your mistakes";
    }

    @Override
    public List<PlayedTurn> turnsOf(Review review) {
        return review.mistakes().stream()
                .filter(judged -> !judged.verdict().better().isEmpty())
                .map(Review.Judged::turn)
                .toList();
    }

    @Override
    public String question(Review review, PlayedTurn turn, Notation numbering) {
        Glyph glyph = verdict(review, turn).glyph();
        return numbering.turn(review.line().game(), turn.end()) + (glyph == null ? "" : glyph.symbol())
                + " was played. Find a better " + (turn.stones().size() > 1 ? "turn" : "move") + " for "
                + turn.before().rules().nameOf(turn.side()) + ".";
    }

    @Override
    public Optional<Mark> markAtOnce(Review review, PlayedTurn turn, List<Move> answer) {
        if (turn.opens(answer)) {
            String words = answer.containsAll(turn.stones())
                    ? "That is what was played."
                    : Phrases.all(answer) + " is a mirror image of what was played, and so no better.";
            return Optional.of(new Mark(Tone.WRONG, words + " Try another move.", 0, false, answer));
        }
        List<Move> best = best(review, turn);
        if (keyAfter(turn, best) != keyAfter(turn, answer)) {
            return Optional.empty();
        }
        String words = answer.containsAll(best)
                ? " is the engine's choice too."
                : " is a mirror image of the engine's " + Phrases.all(best) + ".";
        return Optional.of(new Mark(Tone.RIGHT, "Yes, " + Phrases.all(answer) + words, 1, true, answer));
    }

    @Override
    public Mark mark(Reviewer reviewer, Review review, PlayedTurn turn, List<Move> answer) {
        EngineNote after =
                reviewer.tryTurn(turn.before(), review.note(turn.from()).orElse(null), answer);
        Verdict verdict = after.verdict();
        String name = Phrases.all(answer);
        if (verdict == null || !verdict.isMistake()) {
            String words =
                    "Good: " + name + " is about as strong as the engine's " + Phrases.all(best(review, turn)) + ".";
            return new Mark(Tone.RIGHT, words, 1, true, answer);
        }
        // The verdict's own reason would give the answer away.
        EngineNote.ForcedWin forced = after.forced();
        String fault = forced != null
                ? "loses by force"
                : verdict.kind() == Verdict.Kind.MISSED_WIN ? "lets the forced win go" : loss(verdict);
        List<Move> reply = turn.before().play(answer).turn().movesOf(after.line());
        String why = reply.isEmpty()
                ? ""
                : ": " + turn.before().rules().nameOf(turn.side().opponent()) + " answers " + Phrases.all(reply);
        return new Mark(Tone.WRONG, name + " " + fault + why + ".", 0, false, MoveTrees.joined(answer, reply));
    }

    @Override
    public Mark giveUp(Review review, PlayedTurn turn) {
        Verdict verdict = verdict(review, turn);
        String words = "Best was " + Phrases.all(best(review, turn)) + ". The move played " + verdict.reason() + ".";
        return new Mark(Tone.PLAIN, words, 0, true, verdict.better());
    }

    @Override
    public boolean playsOn() {
        return false;
    }

    @Override
    public String score(List<Integer> points) {
        return points.stream().mapToInt(Integer::intValue).sum() + " of " + points.size() + " at the first try";
    }

    private static String loss(Verdict verdict) {
        Double points = verdict.pointsLost();
        return points == null
                ? "is clearly weaker than the best move"
                : "gives away about " + Amounts.counted(Math.round(points), "point");
    }

    private static long keyAfter(PlayedTurn turn, List<Move> stones) {
        return PositionKey.of(turn.before().play(stones)).value();
    }

    private static List<Move> best(Review review, PlayedTurn turn) {
        return turn.before().turn().movesOf(verdict(review, turn).better());
    }

    private static Verdict verdict(Review review, PlayedTurn turn) {
        return review.note(turn.to()).map(EngineNote::verdict).orElseThrow();
    }
}
