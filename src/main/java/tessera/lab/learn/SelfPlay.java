package tessera.lab.learn;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import tessera.engine.line.board.GameBoard;
import tessera.engine.line.board.Grid;
import tessera.engine.line.board.MoveLists;
import tessera.engine.line.eval.Evaluation;
import tessera.engine.line.eval.Evaluator;
import tessera.engine.line.search.Budget;
import tessera.engine.line.search.RootMove;
import tessera.engine.line.search.RootSearch;
import tessera.engine.line.search.Scores;
import tessera.engine.line.search.Search;
import tessera.engine.line.search.TranspositionTable;
import tessera.engine.line.search.Tuning;
import tessera.rules.Captures;
import tessera.rules.LineRules;
import tessera.rules.Position;
import tessera.rules.PositionKey;

/** Plays quick games against itself from random openings. */
final class SelfPlay {
    private static final int MAX_STONES = 120;
    private static final int TABLE_BYTES = 1 << 19;
    private static final int LOPSIDED = 2 * Evaluator.SCORE_PER_LOGIT;

    /** A game stops once its end is this many moves away: the rest holds no position that is ever evaluated. */
    private static final int OBVIOUS_PLIES = 4;

    /** Games that differ after this many stones hardly ever meet again. */
    private static final int OPENING_STONES = 12;

    /** The share of exploring games that take the last one up again, from where it was still even. */
    private static final double RETRIED = 0.6;

    private static final int EVEN = Evaluator.SCORE_PER_LOGIT;
    private static final int TRIES_AT_A_POSITION = 4;

    private final LineRules rules;
    private final GameBoard board;
    private final MoveLists lists;
    private final Search search;
    private final TranspositionTable table = new TranspositionTable(TABLE_BYTES);
    private final Budget budget = new Budget();
    private final SplittableRandom random;
    private final int nodes;
    private final double exploration;
    private final Set<Long> playedOpenings = new HashSet<>();
    private final int[] cells = MoveLists.newList();
    private final int[] ratings = MoveLists.newList();
    private final short[] moves = new short[MAX_STONES];
    private final short[] choices = new short[MAX_STONES];
    private final short[] scores = new short[MAX_STONES];
    private @Nullable PlayedGame last;

    /**
     * @param nodes after how many nodes no deeper iteration is started
     * @param exploration the share of moves that are drawn at random instead of searched for
     */
    SelfPlay(LineRules rules, Evaluation evaluation, int nodes, double exploration, long seed) {
        this.rules = rules;
        this.nodes = nodes;
        this.exploration = exploration;
        board = new GameBoard(rules);
        lists = new MoveLists(board);
        search = new Search(board, evaluation.evaluatorFor(board), table, budget, Tuning.STANDARD);
        random = new SplittableRandom(seed);
    }

    PlayedGame play() {
        table.clear();
        Arrays.fill(choices, (short) 0);
        Arrays.fill(scores, (short) 0);
        PlayedGame earlier = exploration > 0 && random.nextDouble() < RETRIED ? last : null;
        Captures headStart = earlier != null && takeBack(earlier) ? earlier.headStart() : open();
        int winner = board.winner();
        int opened = board.ply();
        int length = opened;
        while (winner == GameBoard.NOBODY_YET && length < MAX_STONES) {
            int side = board.side();
            if (lists.stonesToWin() > 0) {
                winner = side;
                break;
            }
            int answers = lists.answers(cells);
            RootMove best = think(answers > 0 ? answers : lists.within(4, cells));
            boolean explores = answers == MoveLists.NO_THREAT && random.nextDouble() < exploration;
            moves[length] = (short) (explores ? plausibleMove(1.5) : best.cell());
            choices[length] = (short) best.cell();
            scores[length] = (short) (side == 0 ? best.score() : -best.score());
            board.play(moves[length++]);
            boolean obvious = Scores.pliesToEnd(best.score()) <= OBVIOUS_PLIES;
            winner = obvious ? (best.score() > 0 ? side : side ^ 1) : board.winner();
        }
        for (int stones = opened; stones <= Math.min(length, OPENING_STONES); stones++) {
            playedOpenings.add(keyAfter(headStart, stones));
        }
        last = new PlayedGame(
                headStart,
                Arrays.copyOf(moves, length),
                Arrays.copyOf(choices, length),
                Arrays.copyOf(scores, length),
                winner == GameBoard.NOBODY_YET ? GameBoard.DRAWN : winner);
        return last;
    }

    /**
     * Goes back to a late position in which the game was even, and plays another move that seems to keep it so. Where
     * it does not, that is a position which the network misjudges, and has the most to learn from.
     */
    private boolean takeBack(PlayedGame game) {
        board.load(PlayedGame.start(rules, game.headStart()));
        System.arraycopy(game.moves(), 0, moves, 0, game.moves().length);
        for (short move : game.moves()) {
            board.play(move);
        }
        for (int stones = board.ply() - 1; stones >= 0 && game.choices()[stones] != Grid.NONE; stones--) {
            board.undo();
            if (Math.abs(game.scores()[stones]) < EVEN && playsOtherThan(moves[stones])) {
                return true;
            }
        }
        return false;
    }

    private boolean playsOtherThan(int played) {
        for (int i = 0; i < TRIES_AT_A_POSITION && lists.answers(cells) == MoveLists.NO_THREAT; i++) {
            int move = plausibleMove(1.2);
            moves[board.ply()] = (short) move;
            board.play(move);
            if (move != played && Math.abs(search.evaluator().evaluate()) < LOPSIDED) {
                return true;
            }
            board.undo();
        }
        return false;
    }

    /**
     * Sets up a random opening, most often one that gives both sides a chance. It goes on until it has left all earlier
     * games: the search would only repeat them, and the network would learn them by heart.
     */
    private Captures open() {
        boolean wantsBalance = random.nextInt(5) > 0;
        while (true) {
            Captures headStart = rules.hasCaptures() && random.nextInt(6) == 0
                    ? new Captures(randomCaptures(), randomCaptures())
                    : Captures.NONE;
            board.load(PlayedGame.start(rules, headStart));
            int stones = random.nextInt(1, 9);
            while (lists.stonesToWin() == 0
                    && (board.ply() < stones || playedOpenings.contains(keyAfter(headStart, board.ply())))) {
                boolean anywhere = board.ply() == 0 || random.nextInt(3) == 0;
                int distance = board.ply() == 0 ? rules.size() / 2 - 1 : random.nextInt(1, 5);
                int move = anywhere ? cells[random.nextInt(lists.within(distance, cells))] : plausibleMove(1.2);
                moves[board.ply()] = (short) move;
                board.play(move);
            }
            if (!wantsBalance || Math.abs(search.evaluator().evaluate()) < LOPSIDED || random.nextInt(30) == 0) {
                return headStart;
            }
        }
    }

    private long keyAfter(Captures headStart, int stones) {
        Position position = PlayedGame.start(rules, headStart);
        for (int i = 0; i < stones; i++) {
            position = position.play(Grid.point(moves[i]));
        }
        return PositionKey.of(position).value();
    }

    private int randomCaptures() {
        int stones = random.nextInt(rules.capturing().target() - 1);
        return rules.capturing().longestRun() == 2 ? stones & ~1 : stones;
    }

    /** Draws a move by its rating. The higher the temperature, the less the rating counts. */
    private int plausibleMove(double temperature) {
        int count = lists.within(4, cells);
        search.evaluator().rate(cells, count, ratings);
        int chosen = 0;
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            double gumbel = -Math.log(-Math.log(random.nextDouble()));
            double draw = ratings[i] / (temperature * Evaluator.RATING_PER_LOGIT) + gumbel;
            if (draw > best) {
                best = draw;
                chosen = i;
            }
        }
        return cells[chosen];
    }

    private RootMove think(int count) {
        table.startSearch();
        budget.start(() -> budget.nodes() > 4L * nodes);
        RootSearch root = new RootSearch(search, Arrays.copyOf(cells, count), 1);
        int allowed = count == 1 ? nodes / 4 : nodes;
        boolean open = true;
        while (open && root.deepen()) {
            open = budget.nodes() < allowed
                    && root.depth() < RootSearch.MAX_DEPTH
                    && !Scores.isDecided(root.best().get(0).score());
        }
        return root.best().get(0);
    }
}
