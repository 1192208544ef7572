package tessera.rules;

import java.util.List;

/** The eight ways to turn and mirror a square board. Turns are clockwise. */
public enum Symmetry {
    IDENTITY(false, false, false),
    QUARTER_TURN(true, false, true),
    HALF_TURN(false, true, true),
    THREE_QUARTER_TURN(true, true, false),
    MIRROR_LEFT_RIGHT(false, true, false),
    MIRROR_TOP_BOTTOM(false, false, true),
    MIRROR_RISING(true, false, false),
    MIRROR_FALLING(true, true, true);

    public static final List<Symmetry> ALL = List.of(values());

    private final boolean transposes;
    private final boolean flipsColumns;
    private final boolean flipsRows;

    Symmetry(boolean transposes, boolean flipsColumns, boolean flipsRows) {
        this.transposes = transposes;
        this.flipsColumns = flipsColumns;
        this.flipsRows = flipsRows;
    }

    public Point apply(Point point, int size) {
        int column = transposes ? point.row() : point.column();
        int row = transposes ? point.column() : point.row();
        return new Point(flipsColumns ? size - 1 - column : column, flipsRows ? size - 1 - row : row);
    }

    public Move apply(Move move, int size) {
        return move instanceof Point point ? apply(point, size) : move;
    }

    public List<Move> apply(List<Move> line, int size) {
        return line.stream().map(move -> apply(move, size)).toList();
    }

    /** The symmetry that does this one and then {@code next}. */
    public Symmetry then(Symmetry next) {
        // A point on no axis has eight different images, so its image names the symmetry.
        int size = 4;
        Point probe = new Point(1, 0);
        Point image = next.apply(apply(probe, size), size);
        return ALL.stream()
                .filter(symmetry -> symmetry.apply(probe, size).equals(image))
                .findFirst()
                .orElseThrow();
    }

    public Symmetry inverse() {
        return switch (this) {
            case QUARTER_TURN -> THREE_QUARTER_TURN;
            case THREE_QUARTER_TURN -> QUARTER_TURN;
            default -> this;
        };
    }
}
