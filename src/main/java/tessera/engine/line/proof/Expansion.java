package tessera.engine.line.proof;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tessera.engine.line.board.CellSet;
import tessera.engine.line.board.GameBoard;
import tessera.engine.line.board.Grid;
import tessera.engine.line.board.MoveLists;
import tessera.engine.line.eval.Evaluator;
import tessera.engine.line.search.Budget;
import tessera.engine.line.search.FourSearch;
import tessera.engine.line.search.MovePicker;
import tessera.engine.line.search.RootMove;
import tessera.engine.line.search.RootSearch;
import tessera.engine.line.search.Search;

/**
 * Makes the nodes of a {@link ProofTree} and lists their moves, always for the position on the board. The soundness of
 * a tree rests here: a defence is left out only where it is certain to lose.
 */
final class Expansion {
    private static final int ATTACKS_AT_A_TIME = 6;

    /** After a quiet move, so many defences are tried even before the threat is proved. */
    private static final int FIRST_DEFENCES = 6;

    /** With no more stones than this, only threats can win. */
    private static final int FEW_STONES = 3;

    /** A note that was made with this many stones holds for more too. */
    private static final int AMPLE_STONES = 20;

    private final Search search;
    private final GameBoard board;
    private final Evaluator evaluator;
    private final Budget budget;
    private final ProofMemory memory;
    private final MoveLists lists;
    private final Attacks attacks;
    private final FourSearch fours;
    private final ThreatZone zones;
    private final MovePicker picker = new MovePicker();
    private final CellSet defences = new CellSet();
    private final int[] listings = MoveLists.newList();

    Expansion(Search search, ProofMemory memory) {
        this.search = search;
        board = search.board();
        evaluator = search.evaluator();
        budget = search.budget();
        this.memory = memory;
        lists = new MoveLists(board);
        attacks = new Attacks(board);
        fours = new FourSearch(board, budget);
        zones = new ThreatZone(board, fours);
    }

    ProofNode root(int attacker, int stones, long twin) {
        ProofNode root = node(Grid.NONE, stones, attacker, true);
        if (root.cost == ProofNode.PROVED && root.bestMove != Grid.NONE) {
            memory.keepWin(attacker, root.length, root.bestMove, root.size, 0);
        }
        if (root.isOpen() && root.attacking) {
            follows(root, twin, isLastStoneAside());
        } else {
            root.twin = twin;
            root.trusts = true;
        }
        return root;
    }

    /** The move has been played. */
    ProofNode child(ProofNode parent, int move, int attacker) {
        ProofNode child = node(move, parent.stones - (parent.attacking ? 1 : 0), attacker, parent.archived);
        if (child.isOpen()) {
            findTwin(child, parent);
        }
        return child;
    }

    private ProofNode node(int move, int stones, int attacker, boolean asksArchive) {
        ProofNode node = new ProofNode(memory.hash(attacker), move, stones, board.side() == attacker);
        budget.countNode();
        int plain = plainLength(node, attacker);
        if (plain > stones) {
            node.cost = ProofNode.FAILED;
            return node;
        } else if (plain >= 0) {
            node.prove(plain, Grid.NONE, 1);
            return node;
        }
        long entry = memory.find(attacker);
        if (takesProof(node, entry)) {
            return node;
        }
        int byFours = node.attacking && board.isPlain() ? fours.win(TreeProver.byFours(stones)) : 0;
        if (byFours > 0) {
            node.prove(byFours, fours.firstMove(), 1);
            return node;
        }
        entry = asksArchive ? memory.recall(attacker) : entry;
        if (takesProof(node, entry)) {
            return node;
        }
        boolean noted = ProofTable.notedStones(entry) >= Math.min(stones, AMPLE_STONES);
        node.archived = asksArchive && (noted || ProofTable.provedLength(entry) != Prover.UNPROVED);
        if (noted) {
            node.bestMove =
                    node.attacking && board.isLegal(ProofTable.move(entry)) ? ProofTable.move(entry) : Grid.NONE;
            node.expected = ProofTable.size(entry);
        } else {
            node.expected = Estimates.ofScore(node.attacking ? evaluator.evaluate() : -evaluator.evaluate());
        }
        node.cost = node.expected;
        return node;
    }

    /** The length of the win where no search is needed to know it, or that there is none; otherwise negative. */
    private int plainLength(ProofNode node, int attacker) {
        if (board.winner() != GameBoard.NOBODY_YET) {
            return board.winner() == attacker ? 0 : Prover.UNPROVED;
        }
        int atOnce = lists.stonesToWin();
        if (atOnce > 0) {
            return node.attacking ? atOnce : Prover.UNPROVED;
        }
        return node.stones == 0 && (node.attacking || board.isPlain()) ? Prover.UNPROVED : -1;
    }

    private static boolean takesProof(ProofNode node, long entry) {
        boolean proved = ProofTable.provedLength(entry) <= node.stones;
        if (proved) {
            node.prove(ProofTable.provedLength(entry), ProofTable.move(entry), ProofTable.size(entry));
        }
        return proved;
    }

    /** Asks the archive about a node that is under way. */
    void recall(ProofNode node, int attacker) {
        takesProof(node, memory.recall(attacker));
    }

    /** Most defences change little, so the proof against another is tried first. The hashes differ as the boards do. */
    private void findTwin(ProofNode child, ProofNode parent) {
        long inStep = parent.twin == 0 || parent.interrupted ? parent.twin : parent.twin ^ parent.hash ^ child.hash;
        if (!child.attacking) {
            child.twin = inStep;
            child.trusts = parent.trusts;
            child.model = parent.attacking ? 0 : parent.model;
            long entry = inStep == 0 ? ProofTable.MISS : memory.table().find(inStep);
            if (ProofTable.provedLength(entry) <= child.stones) {
                child.expected = Math.min(child.expected, Estimates.TWIN_DISCOUNT * ProofTable.size(entry));
                child.cost = child.expected;
            }
        } else if (!follows(child, inStep, parent.trusts)
                && !parent.attacking
                && !follows(child, parent.model, isLastStoneAside())
                && lists.answers(listings) > 0) {
            child.twin = parent.twin == 0 ? parent.hash : parent.twin;
            child.interrupted = true;
            child.trusts = parent.trusts;
        }
    }

    /** A stone that touches no other seldom spoils a twin's win. */
    private boolean isLastStoneAside() {
        for (int way = 0; way < Grid.WAYS && board.lastMove() != Grid.NONE; way++) {
            int content = board.cells().content(board.lastMove() + Grid.stepOfWay(way));
            if (content != Grid.EMPTY && content != Grid.WALL) {
                return false;
            }
        }
        return true;
    }

    private boolean follows(ProofNode child, long twin, boolean trusts) {
        long entry = twin == 0 ? ProofTable.MISS : memory.table().find(twin);
        int move = ProofTable.move(entry);
        if (ProofTable.provedLength(entry) > child.stones || !board.isLegal(move) || child.bestMove != Grid.NONE) {
            return false;
        }
        int answers = lists.answers(listings);
        if (answers != MoveLists.NO_THREAT && !Prover.contains(listings, answers, move)) {
            return false;
        }
        child.twin = twin;
        child.trusts = trusts;
        child.twinSize = trusts ? ProofTable.size(entry) : 0;
        child.advisedAt = (long) (Estimates.TWIN_WORK * child.twinSize);
        child.bestMove = move;
        child.cost = Math.min(child.expected, Estimates.TWIN_DISCOUNT * ProofTable.size(entry));
        return true;
    }

    void expand(ProofNode node, int attacker) {
        node.expanded = true;
        if (!node.attacking) {
            listFirstDefences(node, attacker);
        } else if (node.bestMove == Grid.NONE) {
            listMoreAttacks(node);
            int believed = search.believedWin();
            if (believed != Grid.NONE) {
                node.prefer(believed, Estimates.DOUBT_IF_WON);
            }
        } else {
            listings[0] = ProofNode.listing(node.bestMove, node.cost);
            listings[1] = ProofNode.listing(ProofNode.OTHERS, node.expected);
            node.list(listings, 2);
            node.favourite = node.bestMove;
            node.doubt = Math.max(Estimates.TWIN_DOUBT, node.twinSize * Estimates.TWIN_TRUST / node.expected);
        }
    }

    /** What the alpha-beta search makes of the position in so many nodes; null if there is no choice. */
    @Nullable
    RootMove advice(long nodes) {
        int count = lists.answers(listings);
        count = count == MoveLists.NO_THREAT ? lists.nearby(listings) : count;
        return count < 2
                ? null
                : budget.within(nodes, new RootSearch(search, Arrays.copyOf(listings, count), 1)::decide);
    }

    void listMoreAttacks(ProofNode node) {
        int[] moves = picker.moves();
        int count = node.stones <= FEW_STONES ? attacks.list(node.stones, 0, moves) : lists.answers(moves);
        picker.rate(count == MoveLists.NO_THREAT ? lists.nearby(moves) : count, evaluator);
        int listed = 0;
        for (int move = picker.next(); move != Grid.NONE; move = picker.next()) {
            if (!node.hasTried(move)) {
                boolean enough = listed == ATTACKS_AT_A_TIME;
                float cost = Estimates.ofAttack(node.expected, picker.gap());
                listings[listed++] = ProofNode.listing(enough ? ProofNode.OTHERS : move, cost);
                if (enough) {
                    break;
                }
            }
        }
        node.list(listings, listed);
    }

    private void listFirstDefences(ProofNode node, int attacker) {
        int[] moves = picker.moves();
        int count = lists.answers(moves);
        if (count != MoveLists.NO_THREAT) {
            node.length = Prover.againstNoAnswer(board);
            if (node.length > node.stones) {
                node.cost = ProofNode.FAILED;
                return;
            }
        } else if (ThreatZone.holdsOn(board)) {
            node.length = fours.threat(TreeProver.byFours(node.stones), defences);
            count = node.length > 0 ? lists.append(defences, moves, 0) : count;
        }
        if (count != MoveLists.NO_THREAT) {
            listDefences(node, count, count, 1);
            return;
        }
        listDefences(node, lists.nearby(moves), FIRST_DEFENCES, 1);
        board.pass();
        node.adopt(child(node, ProofNode.OTHERS, attacker));
        board.undo();
    }

    /** Once the win against a pass is proved, it shows which other defences could matter. */
    void listOtherDefences(ProofNode node, int attacker) {
        int length = zones.find(node.stones, stones -> ProofTable.move(memory.find(attacker)));
        boolean zoned = length != Prover.UNPROVED;
        node.length = Math.max(node.length, zoned ? length : 0);
        int count = zoned ? lists.append(zones.zone(), picker.moves(), 0) : lists.all(picker.moves());
        listDefences(node, count, count, 1 + Estimates.PER_PASS_POSITION * node.passSize);
        node.passSize = 0;
    }

    private void listDefences(ProofNode node, int count, int most, float least) {
        picker.rate(count, evaluator);
        int listed = 0;
        for (int move = picker.next(); move != Grid.NONE && listed < most; move = picker.next()) {
            if (!node.hasTried(move)) {
                listings[listed++] = ProofNode.listing(move, least + Estimates.ofDefence(node.expected, picker.gap()));
            }
        }
        node.list(listings, listed);
    }
}
