package tessera.review.proof;

import java.util.List;
import tessera.engine.Candidate;
import tessera.review.MoveTags;
import tessera.rules.Move;
import tessera.rules.Position;
import tessera.rules.Side;
import tessera.text.Phrases;

/**
 * The engine's answer to an attack, after which no win was found. That is an estimate and no proof.
 *
 * @param position after the attacking move
 */
public record HeldDefence(Position position, Side attacker, Candidate best) {
    /** "Black holds with K8 (block, tria)". In Connect6 the attacker may have a stone to place first. */
    public String inWords() {
        List<Move> line = best.line();
        List<Move> own = position.toMove() == attacker ? position.turn().movesOf(line) : List.of();
        Position defending = position.play(own);
        List<Move> defence = defending.turn().movesOf(line.subList(own.size(), line.size()));
        List<String> tags = MoveTags.of(defending, defence);
        return (own.isEmpty() ? "" : "After " + Phrases.all(own) + ", ")
                + position.rules().nameOf(attacker.opponent()) + " holds"
                + (defence.isEmpty() ? "" : " with " + Phrases.all(defence))
                + (tags.isEmpty() ? "" : " (" + String.join(", ", tags) + ")");
    }
}
