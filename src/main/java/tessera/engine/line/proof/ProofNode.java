package tessera.engine.line.proof;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tessera.engine.line.board.Grid;

/**
 * A position of a {@link ProofTree}. It holds only the children that are still open, and a list of the moves that have
 * not been tried yet. Whoever changes it holds its lock; its parent reads its cost without.
 */
final class ProofNode {
    static final float PROVED = 0;
    static final float FAILED = Float.POSITIVE_INFINITY;

    /** As a child's move, the defender's pass. Among the attacker's moves, all those that are not listed yet. */
    static final int OTHERS = Grid.NONE;

    private static final int[] NO_MOVES = {};

    final long hash;
    final int move;
    final int stones;
    final boolean attacking;

    /** The nodes that its proof is expected to need still. It is written last, since it publishes a result. */
    volatile float cost;

    /** What the network or a note expected, from which the costs of untried moves follow. */
    float expected;

    /** The hash of a like position, whose proof may fit here too; 0 if there is none. */
    long twin;

    /** Whether the twin differs so little that its proof is followed closely; and if so, that proof's size. */
    boolean trusts;

    float twinSize;

    /** Whether the attacker must first answer a four, so that the twin is that of the position after the answer. */
    boolean interrupted;

    /** The hash of a proved child, as a twin for the others. */
    long model;

    /** The attack to try first; once proved, the winning move or the longest defence. */
    int bestMove;

    int length;
    float size = 1;
    long work;

    /** Whether the archive knows it, and so may know its children. */
    boolean archived;

    boolean expanded;

    /** The size of the proof against a pass, from when that is found until the other defences are listed. */
    float passSize;

    private boolean passed;

    /** The attack that the search prefers, if it was asked, and how many times dearer that makes the others count. */
    int favourite;

    float doubt = 1;

    /** How many times dearer all its attacks count, for the search's low opinion of it. */
    float scale = 1;

    long advisedAt;

    /** The threads that are at work below it. Its parent's lock guards this. */
    int visitors;

    @Nullable
    ProofNode firstChild;

    @Nullable
    ProofNode sibling;

    /** Each is a cost, as a float, with a cell in place of its lowest bits. The most urgent come first. */
    private int[] moves = NO_MOVES;

    private int tried;

    ProofNode(long hash, int move, int stones, boolean attacking) {
        this.hash = hash;
        this.move = move;
        this.stones = stones;
        this.attacking = attacking;
    }

    boolean isOpen() {
        float now = cost;
        return now != PROVED && now != FAILED;
    }

    void prove(int provedLength, int provedMove, float provedSize) {
        length = provedLength;
        bestMove = provedMove;
        size = provedSize;
        cost = PROVED;
    }

    void adopt(ProofNode child) {
        child.sibling = firstChild;
        firstChild = child;
    }

    /** Forgets all below it but what that came to. */
    void collapse() {
        expected = cost / scale;
        bestMove = promisingMove();
        firstChild = null;
        moves = NO_MOVES;
        tried = 0;
        length = 0;
        size = 1;
        passSize = 0;
        passed = false;
        expanded = false;
    }

    int promisingMove() {
        ProofNode best = null;
        for (ProofNode child = firstChild; attacking && child != null; child = child.sibling) {
            boolean better = best == null || child.cost * weightOf(child.move) < best.cost * weightOf(best.move);
            best = better ? child : best;
        }
        return best != null ? best.move : attacking ? bestMove : Grid.NONE;
    }

    static int listing(int cell, float cost) {
        return Float.floatToRawIntBits(cost) & ~Grid.CELL_MASK | cell;
    }

    /** Puts these {@link #listing}s in place of the untried moves. */
    void list(int[] listings, int count) {
        moves = Arrays.copyOf(moves, tried + count);
        System.arraycopy(listings, 0, moves, tried, count);
    }

    /** Makes the attack the favourite, and the next to be tried unless it has been. */
    void prefer(int cell, float others) {
        favourite = cell;
        doubt = others;
        if (!hasTried(cell)) {
            int[] listings = IntStream.concat(
                            IntStream.of(listing(cell, 1)),
                            Arrays.stream(moves, tried, moves.length).filter(each -> (each & Grid.CELL_MASK) != cell))
                    .toArray();
            list(listings, listings.length);
        }
    }

    long workOnFavourite() {
        for (ProofNode child = firstChild; child != null; child = child.sibling) {
            if (child.move == favourite) {
                return child.work;
            }
        }
        return 0;
    }

    /** What an attack's cost is multiplied by. */
    float weightOf(int attack) {
        return favourite == Grid.NONE || attack == favourite ? scale : scale * doubt;
    }

    boolean hasTried(int cell) {
        for (int i = 0; i < tried; i++) {
            if ((moves[i] & Grid.CELL_MASK) == cell) {
                return true;
            }
        }
        return false;
    }

    boolean hasUntried() {
        return tried < moves.length;
    }

    int nextMove() {
        return moves[tried] & Grid.CELL_MASK;
    }

    int takeMove() {
        return moves[tried++] & Grid.CELL_MASK;
    }

    /** The cost of an untried move, counted from the next; {@code none} if there are not so many. */
    float untriedCost(int index, float none) {
        return tried + index < moves.length ? Float.intBitsToFloat(moves[tried + index] & ~Grid.CELL_MASK) : none;
    }

    float untriedTotal() {
        float total = 0;
        for (int i = tried; i < moves.length; i++) {
            total += Float.intBitsToFloat(moves[i] & ~Grid.CELL_MASK);
        }
        return total;
    }

    /** Takes in the results of the children that are settled, and drops them. */
    void harvest() {
        ProofNode previous = null;
        for (ProofNode child = firstChild; child != null && isOpen(); child = child.sibling) {
            if (child.isOpen()) {
                previous = child;
                continue;
            }
            if (previous == null) {
                firstChild = child.sibling;
            } else {
                previous.sibling = child.sibling;
            }
            if (attacking && child.cost == PROVED) {
                prove(child.length + 1, child.move, child.size + 1);
            } else if (!attacking && child.cost == FAILED) {
                cost = FAILED;
            } else if (!attacking) {
                refuted(child);
            } else if (child.move == favourite) {
                favourite = Grid.NONE;
            }
        }
    }

    private void refuted(ProofNode defence) {
        size += defence.size;
        if (defence.move == OTHERS) {
            passSize = defence.size;
            passed = true;
            model = defence.hash;
            return;
        }
        if (defence.length > length || bestMove == Grid.NONE) {
            length = Math.max(length, defence.length);
            bestMove = defence.move;
        }
        if (!passed && defence.attacking && defence.size > 1) {
            model = defence.hash;
        }
    }
}
