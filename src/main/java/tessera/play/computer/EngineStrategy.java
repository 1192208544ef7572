package tessera.play.computer;

import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import tessera.engine.Candidate;
import tessera.engine.Engine;
import tessera.engine.Limits;
import tessera.engine.line.board.GameBoard;
import tessera.engine.line.board.Grid;
import tessera.engine.line.board.MoveLists;
import tessera.rules.LineRules;
import tessera.rules.Move;
import tessera.rules.Point;
import tessera.rules.Position;
import tessera.rules.Symmetry;

/**
 * The line engine at one of its levels. The lower ones are shown only a share of the points, drawn afresh for each move,
 * and pick the best of those; the higher ones see all, and differ in how far they search.
 */
final class EngineStrategy implements Strategy {
    private record Level(double share, long nodes) {}

    private static final List<Level> LEVELS = List.of(
            new Level(0.09, 1),
            new Level(0.2, 1),
            new Level(0.4, 1),
            new Level(0.63, 1),
            new Level(0.89, 1),
            new Level(1, 30),
            new Level(1, 500),
            new Level(1, 500_000));

    /** So many stones into a game it still chooses freely among moves that are nearly as good as the best. */
    private static final int VARIED_STONES = 4;

    private static final int VARIED_MOVES = 4;
    private static final double NEARLY_AS_GOOD = 0.04;
    private static final int MOST_NODES_TO_JUDGE = 60_000;
    private static final int REACH = 2;

    private final Engine engine;
    private final Level level;
    private final RandomGenerator random;

    EngineStrategy(Engine engine, int level, RandomGenerator random) {
        this.engine = engine;
        this.level = LEVELS.get(level - 1);
        this.random = random;
    }

    @Override
    public Move move(Position position, Duration time, BooleanSupplier cancelled) {
        boolean varied = position.stonesPlaced() < VARIED_STONES;
        Limits limits = limits(level.nodes, time)
                .withLines(varied ? VARIED_MOVES : 1)
                .withOnlyMoves(level.share < 1 ? glimpse(position) : Set.of());
        List<Candidate> found =
                engine.analyse(position, limits, cancelled, analysis -> {}).candidates();
        List<Candidate> good = found.stream()
                .filter(candidate -> candidate.winChance() >= found.get(0).winChance() - NEARLY_AS_GOOD)
                .toList();
        Move move = good.get(random.nextInt(good.size())).move();
        return varied ? anyImage(position, move) : move;
    }

    @Override
    public double winChance(Position position, Duration time, BooleanSupplier cancelled) {
        return engine.analyse(position, limits(Math.min(level.nodes, MOST_NODES_TO_JUDGE), time), cancelled, any -> {})
                .best()
                .orElseThrow()
                .winChance();
    }

    private static Limits limits(long nodes, Duration time) {
        return Limits.NONE
                .withNodes(nodes)
                .withDepth(nodes == 1 ? 1 : Integer.MAX_VALUE)
                .withTime(time)
                .forPlay();
    }

    /** Some of the points near the stones. No level misses a win at once, or the answers to the opponent's. */
    private Set<Point> glimpse(Position position) {
        GameBoard board = new GameBoard((LineRules) position.rules());
        board.load(position);
        MoveLists lists = new MoveLists(board);
        if (lists.stonesToWin() > 0) {
            return Set.of(Grid.point(lists.winningMove()));
        }
        int[] cells = MoveLists.newList();
        if (lists.answers(cells) > 0 || lists.all(cells) == 0) {
            return Set.of();
        }
        int count = lists.within(position.stonesPlaced() == 2 ? 2 * REACH : REACH, cells);
        Set<Point> seen = new HashSet<>(Set.of(Grid.point(cells[random.nextInt(count)])));
        Arrays.stream(cells, 0, count)
                .filter(cell -> random.nextDouble() < level.share)
                .forEach(cell -> seen.add(Grid.point(cell)));
        return seen;
    }

    /** The engine names just one of the moves that are mirror images of each other. */
    private Move anyImage(Position position, Move move) {
        Symmetry turn = Symmetry.ALL.get(random.nextInt(Symmetry.ALL.size()));
        Move image = turn.apply(move, position.board().size());
        return position.board().transformed(turn).equals(position.board())
                        && position.refusal(image).isEmpty()
                ? image
                : move;
    }
}
