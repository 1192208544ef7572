package tessera.engine.line.board;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tessera.engine.line.board.LineView.Exposure;
import tessera.rules.LineRules;
import tessera.rules.Side;
import tessera.rules.WinningLine;

/**
 * Every line that can pass through a point, worked out once for a set of rules. A line's key is its stretch of a {@link LineWords} word; its feature
 * is a small number shared by all keys that look alike to both sides, with what is on the point itself. Feature 0 is
 * an empty point with no stone in reach.
 */
public final class LinePatterns {
    private static final int CONTENTS = 3;
    static final int NEAR_DISTANCE = 3;
    private static final Map<Integer, LinePatterns> BUILT = new ConcurrentHashMap<>();

    final int reach;
    final char[] featureOfKey;
    final long[] traitsOfFeature;

    private final int halves;
    private final int longestRun;
    private final boolean hasFouls;
    private final ShapeTable[] shapes;

    /** First's view and then second's, for each kind of line. */
    private final List<LineView> views = new ArrayList<>();

    public static LinePatterns of(LineRules rules) {
        int longestRun = rules.capturing().longestRun();
        WinningLine line =
                rules.winningLine() == WinningLine.FIVE_THAT_STANDS ? WinningLine.FIVE_OR_MORE : rules.winningLine();
        return BUILT.computeIfAbsent(
                line.ordinal() * 16 + longestRun, id -> new LinePatterns(line, longestRun, rules.hasForbiddenPoints()));
    }

    private LinePatterns(WinningLine line, int longestRun, boolean hasFouls) {
        this.longestRun = longestRun;
        this.hasFouls = hasFouls;
        reach = line.isExactFor(Side.FIRST) ? line.length() : line.length() - 1;
        ShapeTable first = new ShapeTable(reach, line.length(), line.isExactFor(Side.FIRST), hasFouls);
        ShapeTable second =
                hasFouls ? new ShapeTable(reach, line.length(), line.isExactFor(Side.SECOND), false) : first;
        shapes = new ShapeTable[] {first, second};
        halves = HalfLine.firstIndex(reach + 1);
        featureOfKey = new char[1 << LineWords.POINT_BITS * (2 * reach + 1)];
        classifyAll();
        traitsOfFeature = new long[featureCount()];
        for (int feature = CONTENTS; feature < traitsOfFeature.length; feature += CONTENTS) {
            traitsOfFeature[feature] =
                    view(feature, 0).traits() | (long) view(feature, 1).traits() << Integer.SIZE;
        }
    }

    /** Whether the first side has lines that it may not make, so that the sides see the same stones differently. */
    public boolean hasFouls() {
        return hasFouls;
    }

    public int featureCount() {
        return views.size() / 2 * CONTENTS;
    }

    public LineView view(int feature, int side) {
        return views.get(feature / CONTENTS * 2 + side);
    }

    /** What the point holds: {@link Grid#EMPTY} or a stone. */
    public static int content(int feature) {
        return feature % CONTENTS;
    }

    private void classifyAll() {
        HalfLine[][] seen = new HalfLine[2][halves];
        int[] asBehind = new int[halves];
        int[] asAhead = new int[halves];
        for (int index = 0; index < halves; index++) {
            int[] points = HalfLine.contents(index);
            for (int far = 1; far <= reach; far++) {
                int content = far <= points.length ? points[far - 1] : Grid.WALL;
                asBehind[index] |= content << LineWords.POINT_BITS * (reach - far);
                asAhead[index] |= content << LineWords.POINT_BITS * (reach + far);
            }
            seen[0][index] = HalfLine.of(index, 0);
            seen[1][index] = HalfLine.of(index, 1);
        }
        LineView nothing = new LineView(LineShape.DEAD, 0, Exposure.SAFE, 0);
        views.addAll(List.of(nothing, nothing));
        Map<Long, Integer> kinds = new HashMap<>();
        for (int behind = 0; behind < halves; behind++) {
            for (int ahead = 0; ahead <= behind; ahead++) {
                int feature = featureFor(
                        view(shapes[0], seen[0][behind], seen[0][ahead]),
                        view(shapes[1], seen[1][behind], seen[1][ahead]),
                        kinds);
                boolean bare = Math.min(seen[0][behind].nearest(), seen[0][ahead].nearest()) == HalfLine.NO_STONE;
                for (int content = bare ? 1 : 0; content < CONTENTS; content++) {
                    int centre = content << LineWords.POINT_BITS * reach;
                    featureOfKey[asBehind[behind] | centre | asAhead[ahead]] = (char) (feature + content);
                    featureOfKey[asBehind[ahead] | centre | asAhead[behind]] = (char) (feature + content);
                }
            }
        }
    }

    private int featureFor(LineView first, LineView second, Map<Long, Integer> kinds) {
        // The neighbours and shapes fix every trait but captures and fouls, which can depend on farther points.
        int captureFields = Traits.CAPTURED | Traits.CAPTURE_THREATS;
        long kind = (first.neighbours() * LineShape.COUNT + first.shape().ordinal()) * (long) LineShape.COUNT
                + second.shape().ordinal();
        kind = (kind << 16 | first.traits() & captureFields) * 65_537 + (second.traits() & captureFields);
        Integer feature = kinds.putIfAbsent(2 * kind + (first.isFoul() ? 1 : 0), featureCount());
        if (feature != null) {
            return feature;
        }
        views.add(first);
        views.add(second);
        if (featureCount() > Character.MAX_VALUE) {
            throw new IllegalStateException("too many kinds of line for 16 bits");
        }
        return featureCount() - CONTENTS;
    }

    private LineView view(ShapeTable table, HalfLine left, HalfLine right) {
        LineShape shape = table.of(left.own(), right.own());
        Exposure exposure = exposure(left, right);
        int traits = traitsOf(shape) + capturesOn(left) + capturesOn(right);
        traits += Traits.of(Traits.SANDWICHES, exposure == Exposure.SANDWICHED ? 1 : 0);
        traits += Traits.of(Traits.FOULS, table.isFoul(left.own(), right.own()) ? 1 : 0);
        traits += Traits.of(Traits.CONTACTS, left.enemyRun() + right.enemyRun() > 0 ? 1 : 0);
        traits += Traits.of(Traits.NEAR, Math.min(left.nearest(), right.nearest()) <= NEAR_DISTANCE ? 1 : 0);
        int larger = Math.max(left.neighbours(), right.neighbours());
        int neighbours = larger * (larger + 1) / 2 + Math.min(left.neighbours(), right.neighbours());
        return new LineView(shape, neighbours, exposure, traits);
    }

    private static int traitsOf(LineShape shape) {
        return switch (shape) {
            case FIVE -> Traits.of(Traits.FIVES, 1);
            case OPEN_FOUR -> Traits.of(Traits.FOURS, 2);
            case FOUR -> Traits.of(Traits.FOURS, 1);
            case THREE, WIDE_THREE -> Traits.of(Traits.THREES, 1);
            case BLOCKED_THREE -> Traits.of(Traits.BLOCKED_THREES, 1);
            default -> 0;
        };
    }

    private int capturesOn(HalfLine half) {
        if (!isCapturable(half.enemyRun())) {
            return 0;
        }
        if (half.afterEnemyRun() == HalfLine.OWN) {
            return Traits.of(Traits.CAPTURED, half.enemyRun());
        }
        return half.afterEnemyRun() == Grid.EMPTY ? Traits.of(Traits.CAPTURE_THREATS, 1) : 0;
    }

    private Exposure exposure(HalfLine left, HalfLine right) {
        if (!isCapturable(left.ownRun() + 1 + right.ownRun())
                || left.afterOwnRun() == Grid.WALL
                || right.afterOwnRun() == Grid.WALL) {
            return Exposure.SAFE;
        }
        if (left.afterOwnRun() != right.afterOwnRun()) {
            return Exposure.ATTACKED;
        }
        return left.afterOwnRun() == Grid.EMPTY ? Exposure.OPEN : Exposure.SANDWICHED;
    }

    private boolean isCapturable(int run) {
        return run >= 2 && run <= longestRun;
    }
}
