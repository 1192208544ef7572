package tessera.engine.line.search;

import static tessera.engine.line.search.Search.PLY;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import tessera.engine.line.board.Grid;
import tessera.engine.line.board.MoveLists;

/**
 * Iterative deepening over the moves of one position, keeping exact scores for the best few. Where a turn has two stones,
 * those are different turns: a move is not followed by a stone with which it has a better place already.
 */
public final class RootSearch {
    public static final int MAX_DEPTH = 60;
    private static final int WINDOW = 40;

    /** A move at the root is skipped only if it would be with this much more depth. */
    private static final int ROOT_LENIENCE = 4 * PLY;

    private final Search search;
    private final List<RootMove> moves = new ArrayList<>();
    private final int lines;
    private int depth;
    private boolean firstWinWillDo;

    /** The search's board must hold the position, and {@code cells} at least one legal move. */
    public RootSearch(Search search, int[] cells, int lines) {
        this.search = search;
        this.lines = Math.min(lines, cells.length);
        search.forgetHistory();
        MovePicker picker = new MovePicker();
        System.arraycopy(cells, 0, picker.moves(), 0, cells.length);
        picker.rate(cells.length, search.evaluator());
        // No network has learned to rate a win at once, since the search never asks it about one.
        MoveLists lists = new MoveLists(search.board());
        int win = lists.stonesToWin() > 0 ? lists.winningMove() : Grid.NONE;
        for (int cell = picker.next(); cell != Grid.NONE; cell = picker.next()) {
            moves.add(cell == win ? 0 : moves.size(), new RootMove(cell, cell == win ? 0 : picker.gap()));
        }
        int evaluation = search.evaluator().evaluate();
        best().forEach(move -> move.score = evaluation);
    }

    /** The depth of the last iteration that was finished. */
    public int depth() {
        return depth;
    }

    /** The best moves, best first. An iteration that was cut short counts as far as it got. */
    public List<RootMove> best() {
        return List.copyOf(moves.subList(0, lines));
    }

    public int moveCount() {
        return moves.size();
    }

    /** Searches one ply deeper. False if the budget ran out first. */
    public boolean deepen() {
        int next = Math.min(MAX_DEPTH, depth + 1);
        for (int rank = 0; rank < lines && !search.budget().stopped(); rank++) {
            chooseFor(rank, next * PLY);
        }
        moves.subList(0, lines).sort(Comparator.comparingInt(move -> -move.score));
        if (search.budget().stopped()) {
            return false;
        }
        depth = next;
        return true;
    }

    /** Deepens until the budget runs out or a result is seen, without looking for the quickest. */
    public RootMove decide() {
        firstWinWillDo = true;
        boolean open = true;
        while (open && depth < MAX_DEPTH && !Scores.isDecided(moves.get(0).score)) {
            open = deepen();
        }
        return moves.get(0);
    }

    /** Brings the best of the moves from {@code rank} on to that place, trying a narrow window first. */
    private void chooseFor(int rank, int toDepth) {
        int expected = moves.get(rank).score;
        int window = toDepth < 4 * PLY || Scores.isDecided(expected)
                ? 2 * Scores.INFINITE
                : WINDOW + Math.abs(expected) / 10;
        int alpha = Math.max(-Scores.INFINITE, expected - window);
        int beta = Math.min(Scores.INFINITE, expected + window);
        while (true) {
            int score = searchMoves(rank, toDepth, alpha, beta);
            if (search.budget().stopped() || (score > alpha && score < beta) || isEnough(score)) {
                return;
            }
            window = Scores.isDecided(score) ? 2 * Scores.INFINITE : 2 * window;
            if (score <= alpha) {
                alpha = Math.max(-Scores.INFINITE, score - window);
            } else {
                beta = Math.min(Scores.INFINITE, score + window);
            }
        }
    }

    private boolean isEnough(int score) {
        return firstWinWillDo && Scores.isWin(score);
    }

    private int searchMoves(int rank, int toDepth, int floor, int beta) {
        Selectivity selectivity = search.selectivity();
        int alpha = floor;
        int best = -Scores.INFINITE;
        for (int i = rank; i < moves.size() && alpha < beta && !isEnough(best); i++) {
            RootMove move = moves.get(i);
            int tried = i - rank;
            boolean wasGood = i < lines + 2 && move.score > -Scores.INFINITE;
            if (!wasGood && !Scores.isLoss(best) && selectivity.skips(toDepth + ROOT_LENIENCE, tried, move.gap)) {
                continue;
            }
            int reduction =
                    wasGood || Scores.isLoss(best) ? 0 : selectivity.reduction(toDepth, tried, move.gap, true, false);
            barPartners(move, rank);
            int score = search.tryMove(move.cell, toDepth - PLY, reduction, alpha, beta, 0, tried == 0, false);
            search.barredAfterRoot().clear();
            if (search.budget().stopped()) {
                break;
            }
            best = Math.max(best, score);
            if (score > alpha) {
                alpha = score;
                move.score = score;
                move.line = search.lineFrom(move.cell);
                Collections.rotate(moves.subList(rank, i + 1), 1);
            }
        }
        return best;
    }

    private void barPartners(RootMove move, int rank) {
        for (int i = 0; i < rank && search.board().stonesLeft() > 1; i++) {
            int[] better = moves.get(i).line;
            if (better.length > 1 && better[1] == move.cell) {
                search.barredAfterRoot().add(better[0]);
            }
        }
    }
}
