package tessera.engine.line.board;

/** Finds the fives on a board where a five must survive the next move. */
final class StandingFives {
    enum State {
        NONE,
        BREAKABLE,
        SAFE
    }

    private static final int FIVE = 5;

    private StandingFives() {}

    /** The best of the side's fives. */
    static State of(PatternBoard board, int side) {
        State best = State.NONE;
        for (int row = 0; row < Grid.WIDTH; row++) {
            for (int stones = board.stonesInRow(row); stones != 0; stones &= stones - 1) {
                int cell = row * Grid.WIDTH + Integer.numberOfTrailingZeros(stones);
                State state = board.content(cell) == side + 1 ? startingAt(board, side, cell) : State.NONE;
                best = state.compareTo(best) > 0 ? state : best;
            }
        }
        return best;
    }

    private static State startingAt(PatternBoard board, int side, int cell) {
        State best = State.NONE;
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            int step = Grid.step(direction);
            int length = board.content(cell - step) == side + 1 ? 0 : 1 + board.run(cell, step, side + 1);
            if (length >= FIVE) {
                if (!canBreak(board, side, cell, step, length)) {
                    return State.SAFE;
                }
                best = State.BREAKABLE;
            }
        }
        return best;
    }

    private static boolean canBreak(PatternBoard board, int side, int start, int step, int length) {
        for (int i = 0; i < length; i++) {
            long features = board.features(start + i * step);
            for (; features != 0; features >>>= PatternBoard.FEATURE_BITS) {
                LineView view = board.patterns().view((int) features & PatternBoard.FEATURE_MASK, side);
                if (view.exposure() == LineView.Exposure.ATTACKED) {
                    return true;
                }
            }
        }
        return false;
    }
}
