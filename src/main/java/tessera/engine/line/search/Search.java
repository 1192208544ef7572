package tessera.engine.line.search;

import java.util.Arrays;
import tessera.engine.line.board.CellSet;
import tessera.engine.line.board.GameBoard;
import tessera.engine.line.board.Grid;
import tessera.engine.line.board.MoveLists;
import tessera.engine.line.eval.Evaluator;
import tessera.engine.line.search.PlyFrame.Pressure;
import tessera.engine.line.search.Tuning.Knob;

/** One thread's principal-variation search below the root. It allocates nothing. */
public final class Search {
    /** Depth is counted in fractions of a ply, so that forced moves can cost less than free ones. */
    public static final int PLY = 16;

    public static final int MAX_PLY = 96;

    /** A move with less depth than this is over too soon to be worth telling the other threads about. */
    private static final int SHARED_DEPTH = 3 * PLY;

    private final GameBoard board;
    private final Evaluator evaluator;
    private final TranspositionTable table;
    private final Budget budget;
    private final MoveLists lists;
    private final FourSearch fours;
    private final MoveHistory history;
    private final Selectivity selectivity;
    private final NodeCache cache = new NodeCache();
    private final PlyFrame[] frames = new PlyFrame[MAX_PLY + 2];
    private final int answerCost;
    private final int defenceCost;
    private final int leafFours;
    private final int threatFours;
    private final int attacksBase;
    private final int attacksPerPly;
    private final int threatAttacks;

    public Search(GameBoard board, Evaluator evaluator, TranspositionTable table, Budget budget, Tuning tuning) {
        this.board = board;
        this.evaluator = evaluator;
        this.table = table;
        this.budget = budget;
        lists = new MoveLists(board);
        fours = new FourSearch(board, budget);
        history = new MoveHistory(tuning);
        selectivity = new Selectivity(tuning);
        answerCost = tuning.get(Knob.ANSWER_COST);
        defenceCost = tuning.get(Knob.DEFENCE_COST);
        leafFours = tuning.get(Knob.LEAF_FOURS);
        threatFours = tuning.get(Knob.THREAT_FOURS);
        attacksBase = tuning.get(Knob.ATTACKS_BASE);
        attacksPerPly = tuning.get(Knob.ATTACKS_PER_PLY);
        threatAttacks = tuning.get(Knob.THREAT_ATTACKS);
        Arrays.setAll(frames, i -> new PlyFrame());
    }

    public GameBoard board() {
        return board;
    }

    public Evaluator evaluator() {
        return evaluator;
    }

    public Budget budget() {
        return budget;
    }

    Selectivity selectivity() {
        return selectivity;
    }

    void forgetHistory() {
        history.clear();
    }

    /** The second stones that the next root move is not to be followed by, for the caller to fill. */
    CellSet barredAfterRoot() {
        return frames[1].barred;
    }

    /** The move with which an earlier search saw the side to move win, or none. */
    public int believedWin() {
        long entry = table.find(board.hash());
        boolean wins = (TranspositionTable.bound(entry) & TranspositionTable.LOWER) != 0
                && Scores.isWin(TranspositionTable.score(entry));
        return wins && board.isLegal(TranspositionTable.move(entry)) ? TranspositionTable.move(entry) : Grid.NONE;
    }

    /** The play expected after a root move: what its last full search found, carried on from the table. */
    int[] lineFrom(int move) {
        PlyFrame reply = frames[1];
        int[] line = new int[MAX_PLY];
        int length = 0;
        for (int next = move; length < line.length && board.winner() == GameBoard.NOBODY_YET && board.isLegal(next); ) {
            board.play(next);
            line[length++] = next;
            if (board.winner() == GameBoard.NOBODY_YET && lists.stonesToWin() > 0) {
                next = lists.winningMove();
            } else {
                next = length <= reply.lineLength
                        ? reply.line[length - 1]
                        : TranspositionTable.move(table.find(board.hash()));
            }
        }
        for (int i = 0; i < length; i++) {
            board.undo();
        }
        return Arrays.copyOf(line, length);
    }

    /**
     * Searches a move: in full if it is the first, and otherwise only as far as it takes to show that it is no better
     * than alpha. The score is the mover's.
     */
    int tryMove(int move, int depth, int reduction, int alpha, int beta, int ply, boolean first, boolean expectsCut) {
        int side = board.side();
        board.play(move);
        frames[ply + 1].lineLength = 0;
        int score;
        if (board.winner() != GameBoard.NOBODY_YET) {
            int win = Scores.winAt(ply + 1);
            score = board.winner() == GameBoard.DRAWN ? 0 : board.winner() == side ? win : -win;
        } else if (first) {
            score = searchFor(side, depth, alpha, beta, ply + 1, beta == alpha + 1 && !expectsCut);
        } else {
            score = searchFor(side, depth - reduction, alpha, alpha + 1, ply + 1, true);
            if (score > alpha && reduction > 0 && depth > 0) {
                score = searchFor(side, depth, alpha, alpha + 1, ply + 1, !expectsCut);
            }
            if (score > alpha && score < beta) {
                score = searchFor(side, depth, alpha, beta, ply + 1, false);
            }
        }
        board.undo();
        return score;
    }

    private int searchFor(int side, int depth, int alpha, int beta, int ply, boolean expectsCut) {
        boolean movesAgain = board.side() == side;
        int score = search(depth, movesAgain ? alpha : -beta, movesAgain ? beta : -alpha, ply, expectsCut);
        return movesAgain ? score : -score;
    }

    private int search(int depth, int alpha, int beta, int ply, boolean expectsCut) {
        budget.countNode();
        PlyFrame frame = frames[ply];
        frame.lineLength = 0;
        int stonesToWin = lists.stonesToWin();
        if (stonesToWin > 0) {
            return Scores.winAt(ply + stonesToWin);
        }
        if (ply >= MAX_PLY || budget.stopped()) {
            return evaluator.evaluate();
        }
        if (Scores.winAt(ply + 2) <= alpha) {
            return alpha;
        }
        frame.answers = lists.answers(frame.picker.moves());
        if (frame.answers == 0) {
            return -Scores.winAt(ply + 2);
        }
        boolean principal = beta > alpha + 1;
        long entry = table.find(board.hash());
        entry = frame.barred.contains(TranspositionTable.move(entry)) ? TranspositionTable.MISS : entry;
        int known = Scores.shifted(TranspositionTable.score(entry), ply);
        int bound = TranspositionTable.bound(entry);
        if (!principal && (bound & (known >= beta ? TranspositionTable.LOWER : TranspositionTable.UPPER)) != 0) {
            boolean settled = known >= beta ? Scores.isWin(known) : Scores.isLoss(known);
            if (settled || TranspositionTable.depth(entry) >= depth) {
                return known;
            }
        }
        frame.tableMove = TranspositionTable.move(entry);
        if (frame.answers != MoveLists.NO_THREAT) {
            frame.pressure = Pressure.FOUR;
            frame.cachedReach = -1;
            return searchMoves(depth, alpha, beta, ply, expectsCut);
        }
        if (!principal
                && (bound & TranspositionTable.LOWER) != 0
                && selectivity.isClearlyAbove(known, beta, Math.max(0, depth))) {
            return (known + beta) / 2;
        }
        return searchCalm(entry, Math.max(0, depth), alpha, beta, ply, expectsCut);
    }

    /** Goes on with a position in which nothing has to be answered at once. */
    private int searchCalm(long entry, int depth, int alpha, int beta, int ply, boolean expectsCut) {
        PlyFrame frame = frames[ply];
        boolean principal = beta > alpha + 1;
        int cached = entry == TranspositionTable.MISS ? NodeCache.MISS : cache.find(board.hash() ^ table.salt());
        int evaluation = cached == NodeCache.MISS ? evaluator.evaluate() : cache.evaluation(cached);
        frame.staticEvaluation = evaluation;
        // The evaluation knows nothing of bars, so a root move with some must be given its second stone.
        boolean isLeaf = depth == 0 && (ply > 1 || frame.barred.isEmpty());
        if (isLeaf
                ? evaluation >= beta
                : !principal
                        && entry == TranspositionTable.MISS
                        && selectivity.isClearlyAbove(evaluation, beta, depth)) {
            keepEvaluation(entry, evaluation, TranspositionTable.LOWER);
            return isLeaf ? evaluation : (evaluation + beta) / 2;
        }
        if (isLeaf) {
            int settled = settle(evaluation, 0, ply);
            if (settled == evaluation) {
                keepEvaluation(entry, evaluation, TranspositionTable.EXACT);
            }
            return settled;
        }
        int known = TranspositionTable.score(entry);
        int bound = TranspositionTable.bound(entry);
        if ((bound & (known > evaluation ? TranspositionTable.LOWER : TranspositionTable.UPPER)) != 0
                && !Scores.isDecided(known)) {
            evaluation = known;
        }
        if (!principal && selectivity.isClearlyAbove(evaluation, beta, depth)) {
            return (evaluation + beta) / 2;
        }
        if (principal || (TranspositionTable.depth(entry) == 0 && bound != TranspositionTable.EXACT)) {
            int settled = settle(evaluation, depth, ply);
            if (Scores.isWin(settled) && (settled >= beta || depth < 4 * PLY)) {
                return settled;
            }
        }
        if (!principal && selectivity.isClearlyBelow(evaluation, alpha, depth)) {
            return evaluation;
        }
        frame.evaluation = evaluation;
        if (cached == NodeCache.MISS) {
            findPressure(frame);
        } else {
            frame.pressure = cache.isThreatened(cached) ? Pressure.THREAT : Pressure.NONE;
            frame.cachedReach = cache.reach(cached);
            frame.picker.takeFrom(cache, cached);
        }
        boolean unguided = frame.tableMove == Grid.NONE && depth >= 5 * PLY;
        return searchMoves(unguided ? depth - PLY / 2 : depth, alpha, beta, ply, expectsCut);
    }

    private void findPressure(PlyFrame frame) {
        frame.pressure =
                fours.quickThreat(threatFours, threatAttacks, frame.defences) > 0 ? Pressure.THREAT : Pressure.NONE;
        frame.cachedReach = -1;
    }

    /** Many orders of moves lead to one position, and the table answers far sooner than the network. */
    private void keepEvaluation(long entry, int evaluation, int bound) {
        if (entry == TranspositionTable.MISS) {
            table.store(board.hash(), Grid.NONE, evaluation, 0, bound);
        }
    }

    /** The evaluation, unless the side to move wins by fours. */
    private int settle(int evaluation, int depth, int ply) {
        int stones = fours.quickWin(leafFours, attacksBase + attacksPerPly * depth / PLY);
        if (stones == 0) {
            return evaluation;
        }
        table.store(board.hash(), fours.firstMove(), Scores.winAt(2 * stones - 1), 0, TranspositionTable.LOWER);
        return Scores.winAt(ply + 2 * stones - 1);
    }

    private int searchMoves(int depth, int floor, int beta, int ply, boolean expectsCut) {
        PlyFrame frame = frames[ply];
        boolean principal = beta > floor + 1;
        boolean forced = frame.pressure == Pressure.FOUR;
        int nextDepth = depth - (forced ? answerCost : frame.pressure == Pressure.THREAT ? defenceCost : PLY);
        frame.alpha = floor;
        frame.best = -Scores.INFINITE;
        frame.bestMove = Grid.NONE;
        frame.triedCount = 0;
        // The table's move often settles the node, and then the others need never be listed or rated.
        int tableMove = board.isLegal(frame.tableMove) && !forced ? frame.tableMove : Grid.NONE;
        if (tableMove != Grid.NONE) {
            consider(tableMove, nextDepth, 0, beta, ply, principal, expectsCut);
        }
        if (isOpen(frame, beta)) {
            listMoves(frame, ply);
        }
        long hash = board.hash();
        int deferred = 0;
        boolean whollySearched = true;
        for (int move; isOpen(frame, beta) && (move = nextMove(frame, depth, deferred, ply)) != Grid.NONE; ) {
            if (move == tableMove || frame.barred.contains(move) || !board.isLegal(move)) {
                whollySearched &= move == tableMove;
                continue;
            }
            int earlier = frame.triedCount + deferred;
            int gap = frame.picker.gap();
            boolean selective = earlier > 0 && !forced;
            if (selective
                    && !Scores.isLoss(frame.best)
                    && selectivity.skips(depth, earlier, gap + selectivity.handicap(frame.evaluation, frame.alpha))) {
                break;
            }
            int reduction = selective ? selectivity.reduction(depth, earlier, gap, principal, expectsCut) : 0;
            if (earlier == 0 || nextDepth - reduction < SHARED_DEPTH) {
                consider(move, nextDepth, reduction, beta, ply, principal, expectsCut);
            } else if (table.claim(hash, move)) {
                consider(move, nextDepth, reduction, beta, ply, principal, expectsCut);
                table.release(hash, move);
            } else {
                frame.deferred[deferred++] = reduction << Grid.CELL_BITS | move;
            }
        }
        for (int i = 0; i < deferred && isOpen(frame, beta); i++) {
            int move = frame.deferred[i];
            consider(move & Grid.CELL_MASK, nextDepth, move >> Grid.CELL_BITS, beta, ply, principal, expectsCut);
        }
        frames[ply + 1].barred.clear();
        return budget.stopped() ? 0 : conclude(depth, beta, ply, whollySearched);
    }

    /** When the cached moves run out and worse ones are still wanted, all are listed after all. */
    private int nextMove(PlyFrame frame, int depth, int deferred, int ply) {
        int move = frame.picker.next();
        if (move != Grid.NONE || frame.cachedReach < 0 || frame.cachedReach == MovePicker.EVERY_GAP) {
            return move;
        }
        int gap = frame.cachedReach + selectivity.handicap(frame.evaluation, frame.alpha);
        if (frame.triedCount > 0
                && !Scores.isLoss(frame.best)
                && selectivity.skips(depth, frame.triedCount + deferred, gap)) {
            return Grid.NONE;
        }
        findPressure(frame);
        listMoves(frame, ply);
        frame.picker.drop(frame.tried, frame.triedCount);
        frame.picker.drop(frame.deferred, deferred);
        return frame.picker.next();
    }

    private boolean isOpen(PlyFrame frame, int beta) {
        return frame.alpha < beta && !budget.stopped();
    }

    /** Searches one of a node's moves, and notes in the frame what came of it. */
    private void consider(
            int move, int depth, int reduction, int beta, int ply, boolean principal, boolean expectsCut) {
        PlyFrame frame = frames[ply];
        // Reduced too far, a hopeless move looks like a defence, and the loss would never be seen.
        int allowed = Scores.isLoss(frame.best) ? Math.min(reduction, PLY) : reduction;
        int score = tryMove(move, depth, allowed, frame.alpha, beta, ply, frame.triedCount == 0, expectsCut);
        frame.tried[frame.triedCount++] = move;
        if (board.stonesLeft() > 1 && frame.pressure == Pressure.NONE) {
            frames[ply + 1].barred.add(move);
        }
        frame.best = Math.max(frame.best, score);
        if (score > frame.alpha && !budget.stopped()) {
            frame.alpha = score;
            frame.bestMove = move;
            if (principal) {
                frame.extendLine(move, frames[ply + 1]);
            }
        }
    }

    private int conclude(int depth, int beta, int ply, boolean whollySearched) {
        PlyFrame frame = frames[ply];
        if (frame.triedCount == 0 && !whollySearched) {
            return -Scores.winAt(ply + 2);
        } else if (frame.triedCount == 0) {
            // Every move that was listed is forbidden, so Black can only pass.
            return frame.pressure == Pressure.THREAT ? -Scores.winAt(ply + 2 * threatFours) : 0;
        }
        if (frame.best >= beta && frame.pressure != Pressure.FOUR) {
            history.refuted(board.side(), ply, depth, frame.tried, frame.triedCount);
        }
        int bound = (frame.bestMove == Grid.NONE ? 0 : TranspositionTable.LOWER)
                | (frame.best < beta && whollySearched ? TranspositionTable.UPPER : 0);
        if (bound != 0) {
            table.store(board.hash(), frame.bestMove, Scores.shifted(frame.best, -ply), depth, bound);
        }
        return frame.best;
    }

    private void listMoves(PlyFrame frame, int ply) {
        if (frame.cachedReach < 0) {
            int[] moves = frame.picker.moves();
            int count = switch (frame.pressure) {
                case FOUR -> frame.answers;
                case THREAT -> lists.append(frame.defences, moves, 0);
                case NONE -> lists.nearby(moves);
            };
            frame.picker.rate(count, evaluator);
            if (frame.pressure != Pressure.FOUR) {
                frame.picker.keepIn(
                        cache, board.hash() ^ table.salt(), frame.staticEvaluation, frame.pressure == Pressure.THREAT);
            }
        }
        frame.picker.addHistory(history, board.side(), ply);
    }
}
