package tessera.engine.line;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import tessera.engine.line.board.GameBoard;
import tessera.engine.line.board.Grid;
import tessera.engine.line.board.MoveLists;
import tessera.engine.line.eval.Arithmetic;
import tessera.engine.line.eval.Evaluations;
import tessera.engine.line.eval.Evaluator;
import tessera.rules.LineRules;
import tessera.rules.Position;
import tessera.rules.PositionKey;

/**
 * The early positions that the network's first impressions lead to. They foretell what people play far better than its
 * searches do, which see through many a natural move.
 */
public final class LikelyOpenings {
    private static final int STONES = 6;
    private static final int REACH = 4;

    /** People agree less than the network's ratings would have them. */
    private static final double TEMPERATURE = 1.6;

    /** A line's chance counts this many times more for each stone, or few lines would get to the last. */
    private static final double PER_STONE = 3;

    private static final double LEAST_SHARE = 0.002;

    private record Lead(Position position, double weight) {}

    private final GameBoard board;
    private final MoveLists lists;
    private final Evaluator evaluator;

    private LikelyOpenings(LineRules rules) {
        board = new GameBoard(rules);
        lists = new MoveLists(board);
        evaluator = Evaluations.best(rules, Arithmetic.fastest()).evaluatorFor(board);
    }

    /** Up to so many, the likeliest first, and each after one that leads to it. No two are mirror images. */
    public static List<Position> of(LineRules rules, int count) {
        LikelyOpenings openings = new LikelyOpenings(rules);
        Queue<Lead> leads = new PriorityQueue<>(Comparator.comparingDouble(lead -> -lead.weight()));
        leads.add(new Lead(rules.start(), 1));
        Set<Long> seen = new HashSet<>();
        List<Position> likely = new ArrayList<>();
        while (likely.size() < count && !leads.isEmpty()) {
            Lead lead = leads.remove();
            if (seen.add(PositionKey.of(lead.position()).value())) {
                likely.add(lead.position());
                leads.addAll(lead.position().stonesPlaced() < STONES ? openings.after(lead) : List.of());
            }
        }
        return likely;
    }

    private List<Lead> after(Lead lead) {
        board.load(lead.position());
        int[] moves = MoveLists.newList();
        int[] ratings = MoveLists.newList();
        int count = lists.within(REACH, moves);
        evaluator.rate(moves, count, ratings);
        double[] odds = IntStream.range(0, count)
                .mapToDouble(i -> StrictMath.exp(ratings[i] / (TEMPERATURE * Evaluator.RATING_PER_LOGIT)))
                .toArray();
        double all = Arrays.stream(odds).sum();
        Map<Long, Lead> leads = new LinkedHashMap<>();
        for (int i = 0; i < count; i++) {
            if (odds[i] >= LEAST_SHARE * all) {
                Position next = lead.position().play(Grid.point(moves[i]));
                leads.merge(
                        PositionKey.of(next).value(),
                        new Lead(next, lead.weight() * PER_STONE * odds[i] / all),
                        (one, image) -> new Lead(one.position(), one.weight() + image.weight()));
            }
        }
        return List.copyOf(leads.values());
    }
}
