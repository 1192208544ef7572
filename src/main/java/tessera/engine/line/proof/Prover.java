package tessera.engine.line.proof;

import java.util.Arrays;
import tessera.engine.line.board.CellSet;
import tessera.engine.line.board.GameBoard;
import tessera.engine.line.board.Grid;
import tessera.engine.line.board.MoveLists;
import tessera.engine.line.search.Budget;
import tessera.engine.line.search.FourSearch;
import tessera.engine.line.search.MovePicker;
import tessera.engine.line.search.Search;

/**
 * Proves that one side wins within a number of its own stones. A defence is left untried only where it is certain to
 * lose: when it does not answer a four, or lies outside the zone of a threatened win by fours.
 */
public final class Prover {
    public static final int MAX_STONES = 40;

    /** Longer than any proof. */
    public static final int UNPROVED = 1000;

    private static final int FIRST_SHARE = 20_000;

    /** What one move of the proof keeps while later ones run. */
    private static final class Frame {
        final MovePicker picker = new MovePicker();
        final CellSet defences = new CellSet();

        /** What last worked here, for whichever side moves. Most moves of the other side change nothing. */
        int killer;

        long began;
    }

    private final Search search;
    private final GameBoard board;
    private final Budget budget;
    private final ProofMemory memory;
    private final TreeProver guided;
    private final MoveLists lists;
    private final Attacks attacks;
    private final FourSearch fours;
    private final Frame[] frames = new Frame[2 * MAX_STONES + 6];
    private int attacker;
    private int rootPly;

    /** The positions in the proof that was last found. */
    private float size;

    /** Works on the search's board and budget, and asks its network for moves to try. */
    public Prover(Search search, ProofTable table) {
        this.search = search;
        board = search.board();
        budget = search.budget();
        memory = new ProofMemory(board, table);
        guided = new TreeProver(search, table);
        lists = new MoveLists(board);
        attacks = new Attacks(board);
        fours = new FourSearch(board, budget);
        Arrays.setAll(frames, i -> new Frame());
    }

    /**
     * The length of a win for {@code side}, whoever is to move, of at most {@code stones}; or {@link #UNPROVED}, which
     * is also the answer when the budget runs out.
     */
    public int prove(int side, int stones, Style how) {
        if (how == Style.GUIDED) {
            return proveGuided(side, stones);
        }
        attacker = side;
        rootPly = board.ply();
        return length(Math.min(stones, MAX_STONES), how.quietMoves);
    }

    private int proveGuided(int side, int stones) {
        ProofTree tree = guided.plant(side, stones, 0);
        guided.grow(tree);
        guided.putAside(tree);
        return tree.length();
    }

    /** The length of a win that the table, its archive or the shipped proofs have, or {@link #UNPROVED}. */
    public int recalled(int side) {
        return ProofTable.provedLength(memory.recall(side));
    }

    /** The best-first search of this thread. */
    public TreeProver guided() {
        return guided;
    }

    /**
     * As {@link #prove}, for a win that is expected to exist: the first that any style finds.
     *
     * @param twin the {@link #hash} of a like position that is proved, or 0
     */
    public int find(int side, int stones, long twin) {
        ProofTree tree = guided.plant(side, stones, twin);
        int length = tree.length();
        boolean possible = true;
        for (long share = FIRST_SHARE; length == UNPROVED && possible && !budget.stopped(); share *= 2) {
            length = budget.within(share, () -> guided.grow(tree));
            if (length == UNPROVED) {
                length = budget.within(share / 4, () -> proveShortest(side, stones, Style.ONE_QUIET_MOVE));
            }
            if (length == UNPROVED) {
                int found = budget.within(share / 4, () -> {
                    int exact = proveShortest(side, stones, Style.EXHAUSTIVE);
                    return exact == UNPROVED && !budget.stopped() ? -1 : exact;
                });
                possible = found >= 0;
                length = possible ? found : UNPROVED;
            }
        }
        return length;
    }

    /** The length of a proved win, or of a shorter one if these few nodes find it. */
    int shortened(int side, int length, long nodes) {
        return length == UNPROVED || nodes <= 0
                ? length
                : Math.min(length, budget.within(nodes, () -> proveShortest(side, length - 1, Style.THREATS)));
    }

    long hash(int side) {
        return memory.hash(side);
    }

    /** As {@link #prove}, but with ever more stones, so that the win is the shortest that the style can find. */
    public int proveShortest(int side, int stones, Style how) {
        for (int limit = 0; limit <= stones && !budget.stopped(); limit++) {
            int length = prove(side, limit, how);
            if (length != UNPROVED) {
                return length;
            }
        }
        return UNPROVED;
    }

    /** After a proof for the position on the board: its winning move, or its longest defence, or none. */
    public int provedMove(int side) {
        if (board.side() == side && lists.stonesToWin() > 0) {
            return lists.winningMove();
        }
        return ProofTable.move(memory.find(side));
    }

    private int length(int stones, int quiet) {
        size = 1;
        if (board.winner() != GameBoard.NOBODY_YET) {
            return board.winner() == attacker ? 0 : UNPROVED;
        }
        budget.countNode();
        boolean attacking = board.side() == attacker;
        int atOnce = lists.stonesToWin();
        if (atOnce > 0) {
            return attacking && atOnce <= stones ? atOnce : UNPROVED;
        }
        if (budget.stopped() || (stones == 0 && (attacking || board.isPlain()))) {
            return UNPROVED;
        }
        long entry = memory.find(attacker);
        if (ProofTable.provedLength(entry) <= stones) {
            size = ProofTable.size(entry);
            return ProofTable.provedLength(entry);
        }
        if (ProofTable.hasFailed(entry, stones, quiet)) {
            return UNPROVED;
        }
        Frame frame = frames[board.ply() - rootPly];
        frame.began = budget.nodes();
        int length = attacking ? attack(frame, stones, quiet) : defend(frame, stones, quiet);
        if (length == UNPROVED && !budget.stopped()) {
            memory.table().storeFailure(memory.hash(attacker), stones, quiet);
        }
        return length;
    }

    private int attack(Frame frame, int stones, int quiet) {
        int byFours = board.isPlain() ? fours.win(stones) : 0;
        if (byFours > 0) {
            return proved(frame, byFours, fours.firstMove(), 1);
        }
        int count = attacks.list(stones, quiet, frame.picker.moves());
        int killer = count > 1 && contains(frame.picker.moves(), count, frame.killer) ? frame.killer : Grid.NONE;
        int length = killer == Grid.NONE ? UNPROVED : tryAttack(frame, killer, stones, quiet);
        if (length == UNPROVED && count > 0) {
            frame.picker.rate(count, stones > 2 ? search.evaluator() : null);
            for (int move = frame.picker.next();
                    move != Grid.NONE && length == UNPROVED && !budget.stopped();
                    move = frame.picker.next()) {
                length = move == killer ? UNPROVED : tryAttack(frame, move, stones, quiet);
            }
        }
        return length;
    }

    private int tryAttack(Frame frame, int move, int stones, int quiet) {
        board.play(move);
        int rest = length(stones - 1, quiet);
        board.undo();
        if (rest == UNPROVED) {
            return UNPROVED;
        }
        frame.killer = move;
        return proved(frame, rest + 1, move, size + 1);
    }

    private int proved(Frame frame, int length, int move, float positions) {
        size = positions;
        memory.keepWin(attacker, length, move, size, budget.nodes() - frame.began);
        return length;
    }

    private int defend(Frame frame, int stones, int quiet) {
        int[] moves = frame.picker.moves();
        int count = lists.answers(moves);
        // The length of the win against every move that is not tried.
        int longest = count == MoveLists.NO_THREAT ? fours.threat(stones, frame.defences) : againstNoAnswer(board);
        if (longest > stones) {
            count = lists.all(moves);
            longest = 0;
        }
        int quietLeft = quiet;
        if (count == MoveLists.NO_THREAT) {
            boolean midTurn = board.stonesLeft() < board.stonesPerTurn();
            if (longest == 0 && !midTurn && quietLeft-- == 0) {
                return UNPROVED;
            }
            if (board.isLegal(frame.killer) && tryDefence(frame.killer, stones, quietLeft) == UNPROVED) {
                return UNPROVED;
            }
            boolean zoned = longest > 0 && board.isPlain();
            count = zoned ? lists.append(frame.defences, moves, 0) : lists.all(moves);
            longest = zoned ? longest : againstPass(stones, quietLeft);
            if (longest == UNPROVED) {
                return UNPROVED;
            }
        }
        frame.picker.rate(count, stones > 1 ? search.evaluator() : null);
        int toughest = Grid.NONE;
        float positions = 1;
        for (int move = frame.picker.next(); move != Grid.NONE; move = frame.picker.next()) {
            int length = tryDefence(move, stones, quietLeft);
            if (length == UNPROVED) {
                frame.killer = move;
                return UNPROVED;
            }
            positions += size;
            if (length > longest || toughest == Grid.NONE) {
                longest = Math.max(longest, length);
                toughest = move;
            }
        }
        return proved(frame, longest, toughest, positions);
    }

    /** How many stones the attacker needs if their threat to win in the next turn is ignored. */
    static int againstNoAnswer(GameBoard board) {
        if (board.facesFive()) {
            return 0;
        }
        return board.stonesPerTurn() > 1
                        && board.cells().fives(board.side() ^ 1).isEmpty()
                ? 2
                : 1;
    }

    /** The length of the win against a pass; 0 where there are none. */
    private int againstPass(int stones, int quiet) {
        if (!board.rules().allowsPassing()) {
            return 0;
        }
        board.pass();
        int length = length(stones, quiet);
        board.undo();
        return length;
    }

    private int tryDefence(int move, int stones, int quiet) {
        board.play(move);
        int length = length(stones, quiet);
        board.undo();
        return length;
    }

    static boolean contains(int[] moves, int count, int move) {
        for (int i = 0; i < count; i++) {
            if (moves[i] == move) {
                return true;
            }
        }
        return false;
    }
}
