package tessera.engine.line.board;

import tessera.rules.Option;

/** Lists the moves worth trying on a board, from those that win at once to all that are legal. */
public final class MoveLists {
    /** What {@link #answers} gives when the opponent has no win on their next turn. */
    public static final int NO_THREAT = -1;

    private final GameBoard board;
    private final PatternBoard cells;
    private final CellSet scratch = new CellSet();

    public MoveLists(GameBoard board) {
        this.board = board;
        this.cells = board.cells();
    }

    /** How many stones the side to move needs to win within this turn; 0 if it cannot. */
    public int stonesToWin() {
        if (winningPointAfter(Grid.NONE, board.side()) != Grid.NONE) {
            return 1;
        }
        return board.stonesLeft() > 1 && !cells.fours(board.side()).isEmpty() ? 2 : 0;
    }

    /** A stone that starts the win that {@link #stonesToWin} found. */
    public int winningMove() {
        int cell = winningPointAfter(Grid.NONE, board.side());
        return cell != Grid.NONE ? cell : cells.fours(board.side()).first();
    }

    /** The lowest cell above {@code cell} on which the side's stone would win at once, or none. */
    public int winningPointAfter(int cell, int side) {
        int five = cells.fives(side).after(cell);
        while (five != Grid.NONE && !reallyWins(five, side)) {
            five = cells.fives(side).after(five);
        }
        CellSet captures = cells.captures(side);
        if (captures.isEmpty()) {
            return five;
        }
        int needed = board.capturesNeeded(side);
        for (int next = captures.after(cell); next != Grid.NONE; next = captures.after(next)) {
            if (five != Grid.NONE && next >= five) {
                break;
            }
            if (Traits.count(cells.traits(next, side), Traits.CAPTURED) >= needed && reallyWins(next, side)) {
                return next;
            }
        }
        return five;
    }

    private boolean reallyWins(int cell, int side) {
        if (board.isPlain()) {
            return true;
        }
        boolean outOfTurn = side != board.side();
        if (outOfTurn) {
            board.pass();
        }
        board.play(cell);
        boolean wins = board.winner() == side;
        board.undo();
        if (outOfTurn) {
            board.undo();
        }
        return wins;
    }

    /**
     * If the opponent threatens to win on their next turn, lists every move that might stop them: any other loses at
     * once. The side to move must have no win of its own in this turn.
     *
     * @return how many there are, or {@link #NO_THREAT}
     */
    public int answers(int[] moves) {
        int side = board.side();
        if (board.facesFive()) {
            return append(cells.captures(side), moves, 0);
        }
        if (board.stonesPerTurn() > 1) {
            // Some stone of this turn must go into a threatened line, and it may as well be the first.
            scratch.clear();
            scratch.addAll(cells.fives(side ^ 1));
            scratch.addAll(cells.fours(side ^ 1));
            return scratch.isEmpty() ? NO_THREAT : append(scratch, moves, 0);
        }
        int threat = winningPointAfter(Grid.NONE, side ^ 1);
        if (threat == Grid.NONE) {
            return NO_THREAT;
        }
        if (!board.isPlain()) {
            return testedAnswers(threat, moves);
        }
        int count = 0;
        if (!cells.captures(side).contains(threat)
                && winningPointAfter(threat, side ^ 1) == Grid.NONE
                && !board.isForbidden(threat)) {
            moves[count++] = threat;
        }
        return append(cells.captures(side), moves, count);
    }

    /**
     * With poofs, or fives that must stand, a win can also be spoilt from the side: by making the winning stone poof,
     * by exposing a stone of the five, by a five of one's own, or by giving up the stones that were to be captured.
     */
    private int testedAnswers(int threat, int[] moves) {
        int side = board.side();
        int spoilers = Traits.CAPTURED | Traits.FIVES | Traits.SANDWICHES;
        scratch.clear();
        scratch.add(threat);
        addRunEnds(threat, side ^ 1);
        if (board.fivesMustStand()) {
            // A point that the winning stone clears can be the open end that a capture needs.
            boolean clears = (cells.traits(threat, side ^ 1) & Traits.CAPTURED) != 0;
            spoilers |= clears ? Traits.CONTACTS : Traits.CAPTURE_THREATS;
            addWouldBeCaptured(threat, side ^ 1, 1, scratch);
        }
        for (int i = withTraits(spoilers, moves) - 1; i >= 0; i--) {
            scratch.add(moves[i]);
        }
        int count = 0;
        for (int cell = scratch.first(); cell != Grid.NONE; cell = scratch.after(cell)) {
            if (cells.content(cell) == Grid.EMPTY) {
                board.play(cell);
                int winner = board.winner();
                if (winner == GameBoard.NOBODY_YET ? stonesToWin() == 0 : winner != (side ^ 1)) {
                    moves[count++] = cell;
                }
                board.undo();
            }
        }
        return count;
    }

    /** Adds the cells at the ends of each capturable run that the side's stone on {@code move} would be in. */
    private void addRunEnds(int move, int side) {
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            int step = Grid.step(direction);
            int behind = cells.run(move, -step, side + 1);
            int ahead = cells.run(move, step, side + 1);
            if (behind + ahead > 0 && behind + ahead < board.longestRun()) {
                scratch.add(move - (behind + 1) * step);
                scratch.add(move + (ahead + 1) * step);
            }
        }
    }

    /**
     * Adds the empty points on which so many more enemy stones, or fewer, would complete a run that the side's move
     * captures. A run of those stones alone is left out, since its capture would only restore the board.
     */
    public void addWouldBeCaptured(int move, int side, int stones, CellSet set) {
        for (int way = 0; way < Grid.WAYS; way++) {
            int step = Grid.stepOfWay(way);
            int length = 0;
            int gaps = 0;
            int content = cells.content(move + step);
            for (; length < board.longestRun() && (content == Grid.EMPTY || content == 2 - side); length++) {
                gaps += content == Grid.EMPTY ? 1 : 0;
                content = cells.content(move + (length + 2) * step);
            }
            if (content == side + 1 && gaps > 0 && gaps < length && gaps <= stones) {
                for (int i = 1; i <= length; i++) {
                    if (cells.content(move + i * step) == Grid.EMPTY) {
                        set.add(move + i * step);
                    }
                }
            }
        }
    }

    /** The points open to the side to move on which it has any of these {@link Traits}. */
    public int withTraits(int wanted, int[] moves) {
        int count = withTraitsForbiddenOrNot(wanted, moves);
        return board.hasFouls(board.side()) ? withoutForbidden(moves, count) : count;
    }

    /** For a zone, since a point that is forbidden now may have been taken earlier. */
    public int withTraitsForbiddenOrNot(int wanted, int[] moves) {
        int side = board.side();
        int near = cells.near(moves);
        if (wanted == Traits.NEAR) {
            return near;
        }
        int count = 0;
        // No branch, since one on each point would often be guessed wrong.
        for (int i = 0; i < near; i++) {
            moves[count] = moves[i];
            count += -(cells.traits(moves[i], side) & wanted) >>> 31;
        }
        return count;
    }

    private int withoutForbidden(int[] moves, int count) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (!board.isForbidden(moves[i])) {
                moves[kept++] = moves[i];
            }
        }
        return kept;
    }

    /** The legal points close to a stone: all that a selective search considers. */
    public int nearby(int[] moves) {
        boolean limited = board.stoneCount() <= 2
                || (board.stoneCount() < GameBoard.OPENING_STONES
                        && board.rules().has(Option.TARAGUCHI));
        int count = limited ? 0 : withTraits(Traits.NEAR, moves);
        return count > 0 ? count : all(moves);
    }

    /** The legal points at most {@code distance} from a stone, in line with it or not; or from the centre if none. */
    public int within(int distance, int[] moves) {
        int[] points = cells.points();
        int size = board.rules().size();
        scratch.clear();
        for (int i = 0; i < points.length; i++) {
            boolean centreOfEmptyBoard = board.stoneCount() == 0 && i == size / 2 * (size + 1);
            if (centreOfEmptyBoard || cells.content(points[i]) != Grid.EMPTY) {
                for (int row = Math.max(0, i / size - distance);
                        row <= Math.min(size - 1, i / size + distance);
                        row++) {
                    int last = Math.min(size - 1, i % size + distance);
                    for (int column = Math.max(0, i % size - distance); column <= last; column++) {
                        scratch.add(points[row * size + column]);
                    }
                }
            }
        }
        int count = 0;
        for (int cell = scratch.first(); cell != Grid.NONE; cell = scratch.after(cell)) {
            if (board.isLegal(cell)) {
                moves[count++] = cell;
            }
        }
        return count > 0 ? count : all(moves);
    }

    public int all(int[] moves) {
        int count = 0;
        for (int cell : cells.points()) {
            if (board.isLegal(cell)) {
                moves[count++] = cell;
            }
        }
        return count;
    }

    /** Adds the set's cells that are empty and not forbidden to a list, and gives its new length. */
    public int append(CellSet set, int[] moves, int length) {
        int count = length;
        for (int cell = set.first(); cell != Grid.NONE; cell = set.after(cell)) {
            if (cells.content(cell) == Grid.EMPTY && !board.isForbidden(cell)) {
                moves[count++] = cell;
            }
        }
        return count;
    }

    /** An array that holds any list. */
    public static int[] newList() {
        return new int[Grid.MAX_POINTS + 1];
    }
}
