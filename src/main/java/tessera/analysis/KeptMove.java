package tessera.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tessera.engine.Proof;
import tessera.rules.Move;
import tessera.rules.Position;
import tessera.rules.Symmetry;

/**
 * A known move of a position. Moves and lines are in that position's standard orientation.
 *
 * @param child the key of the position that follows, or {@link #NOWHERE} if the move ends the game
 * @param turn takes the child's standard orientation to this one
 * @param checked whether the move was played on this computer to find the child; if not, it passes back no proof
 * @param own what searches of this position, or of one before it, found
 * @param below what the child is worth now, as a value of the move
 */
record KeptMove(
        Move move,
        long child,
        Symmetry turn,
        boolean sameSide,
        boolean checked,
        @Nullable Valuation own,
        @Nullable Valuation below) {
    static final long NOWHERE = 0;

    /** @param line legal in the position, and in its own orientation */
    static KeptMove of(Position position, StoreKey key, String engine, List<Move> line, @Nullable Valuation own) {
        Symmetry standard = key.standardFor(line);
        List<Move> turned = standard.apply(line, key.size());
        Position after = position.play(line.get(0));
        StoreKey next = StoreKey.of(after, engine);
        Symmetry turn = Collections.min(next.symmetries().stream()
                .map(each -> each.inverse().then(standard))
                .toList());
        return new KeptMove(
                turned.get(0),
                after.isOver() || after.bothPassed() ? NOWHERE : next.value(),
                turn,
                after.toMove() == position.toMove(),
                true,
                own == null ? null : own.withLine(turned),
                null);
    }

    KeptMove join(KeptMove other) {
        KeptMove trusted = checked || !other.checked ? this : other;
        return new KeptMove(
                move,
                trusted.child,
                trusted.turn,
                trusted.sameSide,
                trusted.checked,
                Valuation.join(own, other.own),
                below == null ? other.below : below);
    }

    /** Takes the child's value. A proof stays, since the child may have been dropped and begun again. */
    KeptMove over(@Nullable Valuation childValue, int size) {
        Valuation passed = null;
        if (childValue != null) {
            List<Move> line = new ArrayList<>(List.of(move));
            line.addAll(turn.apply(childValue.line(), size));
            passed = (checked ? childValue : childValue.claimed()).shifted(1, sameSide, line, childValue.effort());
        }
        boolean keepsProof = below != null && below.proof() != null && (passed == null || passed.proof() == null);
        return keepsProof ? this : new KeptMove(move, child, turn, sameSide, checked, own, passed);
    }

    /** The value from below, unless this position's own search saw further. */
    @Nullable
    Valuation value() {
        if (below == null) {
            return own;
        }
        Valuation passed =
                below.with(below.proof(), below.claim(), below.effort().plus(SearchEffort.PLY));
        if (own == null) {
            return passed;
        }
        if (own.proof() != null || passed.proof() != null) {
            Proof shorter = Valuation.shorter(own.proof(), passed.proof());
            return Objects.equals(shorter, own.proof()) ? own : passed.withStanding(own.rank(), own.visits());
        }
        Valuation taken = passed.effort().matches(own.effort()) ? passed : own;
        return taken.with(
                        null,
                        Valuation.shorter(own.claim(), passed.claim()),
                        own.effort().max(passed.effort()))
                .withStanding(own.rank(), Math.max(own.visits(), passed.visits()));
    }

    /** What its value weighs one position further back. A chain of searches gains half a ply with each link. */
    SearchEffort evidence() {
        SearchEffort searched = own == null ? SearchEffort.NONE : own.effort();
        return below == null ? searched : searched.max(below.effort().plus(SearchEffort.PLY / 2));
    }

    /** What the move's own line says of the child, in the child's standard orientation. */
    Optional<Valuation> handedDown(int size) {
        // A turn that came second may only have done so because its stone's best partner was taken.
        if (own == null || own.line().size() < 2 || (sameSide && own.rank() > 0 && own.proof() == null)) {
            return Optional.empty();
        }
        List<Move> rest = turn.inverse().apply(own.line().subList(1, own.line().size()), size);
        Valuation value = own.shifted(-1, sameSide, rest, own.effort().afterMove());
        return Optional.of(value)
                .filter(left -> left.effort().level() > 0 || left.proof() != null || left.claim() != null);
    }

    KeptMove fromOutside(UnaryOperator<Valuation> believed) {
        return new KeptMove(
                move,
                child,
                turn,
                sameSide,
                false,
                own == null ? null : believed.apply(own),
                below == null ? null : believed.apply(below));
    }
}
