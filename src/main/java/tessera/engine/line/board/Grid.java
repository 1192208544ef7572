package tessera.engine.line.board;

import tessera.rules.Point;

/** Numbers the points so that a step along a line is an addition. Walls surround the board, so cell 0 means none. */
public final class Grid {
    public static final int NONE = 0;
    public static final int CELL_BITS = 10;
    public static final int CELLS = 1 << CELL_BITS;
    public static final int CELL_MASK = CELLS - 1;
    public static final int MAX_POINTS = Point.MAX_SIZE * Point.MAX_SIZE;
    public static final int DIRECTIONS = 4;
    public static final int WAYS = 2 * DIRECTIONS;

    /** What a cell holds. A side's stone is its number, 0 or 1, plus one. */
    public static final int EMPTY = 0;

    public static final int WALL = 3;

    static final int WIDTH = 32;

    private Grid() {}

    public static int step(int direction) {
        return direction == 0 ? 1 : WIDTH - 2 + direction;
    }

    /** The step of one of the {@link #WAYS}: each direction, forwards and backwards. */
    public static int stepOfWay(int way) {
        return step(way >> 1) * (1 - 2 * (way & 1));
    }

    public static int cell(Point point) {
        return (point.row() + 1) * WIDTH + point.column() + 1;
    }

    public static Point point(int cell) {
        return new Point(cell % WIDTH - 1, cell / WIDTH - 1);
    }

    /** Whether the cells share a line and are at most {@code reach} apart. */
    public static boolean inLine(int from, int to, int reach) {
        int across = Math.abs(from % WIDTH - to % WIDTH);
        int up = Math.abs(from / WIDTH - to / WIDTH);
        return across <= reach && up <= reach && (across == 0 || up == 0 || across == up);
    }
}
