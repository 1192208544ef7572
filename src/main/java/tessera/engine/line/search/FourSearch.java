package tessera.engine.line.search;

import java.util.Arrays;
import tessera.engine.line.board.CellSet;
import tessera.engine.line.board.GameBoard;
import tessera.engine.line.board.Grid;
import tessera.engine.line.board.MoveLists;
import tessera.engine.line.board.PatternBoard;
import tessera.engine.line.board.Traits;

/**
 * Looks for a win in which every move threatens to win at once, by a line or by captures. It tries only promising
 * attacks but every answer, so it may miss a win and never invents one. Not for games with two stones a turn.
 */
public final class FourSearch {
    public static final int MAX_STONES = 12;
    private static final int FOLLOW_UPS =
            Traits.THREES | Traits.BLOCKED_THREES | Traits.CAPTURED | Traits.CAPTURE_THREATS;
    private static final int LINE_REACH = 4;

    /** Bounds the rare position in which many fours can be played in any order. */
    private static final int MAX_ATTACKS = 200;

    private final GameBoard board;
    private final PatternBoard cells;
    private final MoveLists lists;
    private final Budget budget;
    private final int[][] attacks = new int[MAX_STONES + 1][];
    private final int[][] answers = new int[MAX_STONES + 1][];

    /** For each number of stones left: the cells on which stray defending stones could spoil the win found. */
    private final CellSet[] zones = new CellSet[MAX_STONES + 1];

    private final int[] scratch = MoveLists.newList();

    /** How many more defending stones the zones allow for; 0 if none are kept. */
    private int strays;

    private int attacksLeft;
    private int firstMove;

    public FourSearch(GameBoard board, Budget budget) {
        this.board = board;
        this.cells = board.cells();
        this.lists = new MoveLists(board);
        this.budget = budget;
        Arrays.setAll(attacks, i -> MoveLists.newList());
        Arrays.setAll(answers, i -> MoveLists.newList());
        Arrays.setAll(zones, i -> new CellSet());
    }

    /** The length of a win of at most {@code stones} for the side to move, which has none at once; or 0. */
    public int win(int stones) {
        return search(stones, 0, MAX_ATTACKS);
    }

    /** As {@link #win(int)}, but gives up after trying so many attacks. */
    int quickWin(int stones, int attackCount) {
        return search(stones, 0, attackCount);
    }

    /**
     * As {@link #win(int)}, and adds the win's zone: it also works with one more defending stone outside that. A zone
     * for two such stones allows for another, which is outside the zone for one.
     */
    public int win(int stones, int strayStones, CellSet zone) {
        int length = search(stones, strayStones, MAX_ATTACKS);
        if (length > 0) {
            zone.addAll(zones[Math.min(stones, MAX_STONES)]);
        }
        return length;
    }

    private int search(int stones, int strayStones, int attackCount) {
        if (!canAttack(board.side())) {
            return 0;
        }
        strays = strayStones;
        attacksLeft = attackCount;
        return attack(Math.min(stones, MAX_STONES), Grid.NONE);
    }

    /** The first move of the win that was last found. */
    public int firstMove() {
        return firstMove;
    }

    /**
     * The length of a win that the opponent would have if the side to move passed; or 0. Neither may have a win at
     * once. If there is one, {@code defences} becomes the moves that might stop it. On a plain board that is certain:
     * against any other move the same win works.
     */
    public int threat(int stones, CellSet defences) {
        return quickThreat(stones, MAX_ATTACKS, defences);
    }

    int quickThreat(int stones, int attackCount, CellSet defences) {
        if (!canAttack(board.side() ^ 1)) {
            return 0;
        }
        board.pass();
        int length = search(stones, 1, attackCount);
        board.undo();
        if (length > 0) {
            defences.clear();
            defences.addAll(zones[Math.min(stones, MAX_STONES)]);
            defences.addAll(cells.captures(board.side()));
        }
        return length;
    }

    /** Marks where stray stones would change an attack that has not been played yet. */
    public void markAttack(int move, int side, int strayStones, CellSet zone) {
        board.addWithGrounds(move, zone);
        // A stone that gets captured frees its neighbour's point, and the defender may have a use for that.
        lists.addWouldBeCaptured(move, side, strayStones, zone);
    }

    /** Marks where stray stones would block the threat, or give the defender, who is to move, a five or a capture. */
    public void markDefence(int strayStones, CellSet zone) {
        int defender = board.side();
        addWinningPoints(defender ^ 1, zone);
        zone.addAll(cells.fours(defender));
        zone.addAll(cells.captures(defender));
        zone.addAll(cells.captureThreats(defender));
        int threes =
                strayStones > 1 ? lists.withTraitsForbiddenOrNot(Traits.THREES | Traits.BLOCKED_THREES, scratch) : 0;
        for (int i = 0; i < threes; i++) {
            zone.add(scratch[i]);
        }
    }

    private boolean canAttack(int side) {
        return board.stonesPerTurn() == 1
                && (!cells.fours(side).isEmpty() || !cells.fives(side).isEmpty() || capturesMayWin(side));
    }

    private boolean capturesMayWin(int side) {
        return board.capturesNeeded(side) <= (cells.captures(side).isEmpty() ? 1 : 2) * board.longestRun();
    }

    private int attack(int stones, int previous) {
        if (stones < 2) {
            return 0;
        }
        int[] moves = attacks[stones];
        int count = lists.answers(moves);
        count = count == MoveLists.NO_THREAT ? listAttacks(moves, stones, previous) : keepForcing(moves, count);
        int side = board.side();
        for (int i = 0; i < count && attacksLeft-- > 0; i++) {
            int move = moves[i];
            budget.countNode();
            if (strays > 0) {
                zones[stones].clear();
            }
            board.play(move);
            int rest = board.winner() == GameBoard.NOBODY_YET ? defend(stones, move) : 0;
            board.undo();
            if (rest > 0) {
                if (strays > 0) {
                    markAttack(move, side, strays, zones[stones]);
                }
                firstMove = move;
                return rest + 1;
            }
        }
        return 0;
    }

    /** The stones that the attacker still needs after placing the first of {@code stones}, or 0. */
    private int defend(int stones, int attack) {
        int[] moves = answers[stones];
        int count = lists.stonesToWin() > 0 ? MoveLists.NO_THREAT : lists.answers(moves);
        if (count == MoveLists.NO_THREAT) {
            return 0;
        }
        int attacker = board.side() ^ 1;
        int longest = 1;
        for (int i = 0; i < count; i++) {
            budget.countNode();
            board.play(moves[i]);
            int length =
                    board.winner() == attacker ? 1 : board.winner() == GameBoard.NOBODY_YET ? goOn(stones, attack) : 0;
            board.undo();
            if (length == 0) {
                return 0;
            }
            longest = Math.max(longest, length);
        }
        if (strays > 0) {
            markDefence(strays, zones[stones]);
        }
        return longest;
    }

    private int goOn(int stones, int attack) {
        if (lists.stonesToWin() > 0) {
            if (strays > 0) {
                addWinningPoints(board.side(), zones[stones]);
            }
            return 1;
        }
        int length = attack(stones - 1, attack);
        if (length > 0 && strays > 0) {
            zones[stones].addAll(zones[stones - 1]);
        }
        return length;
    }

    private int listAttacks(int[] moves, int stones, int previous) {
        int side = board.side();
        boolean capturesMayWin = capturesMayWin(side);
        CellSet fours = cells.fours(side);
        boolean mayTrap = board.hasFouls(side ^ 1) && mayBeForbidden(fours);
        int count = 0;
        int strong = 0;
        for (int cell = fours.first(); cell != Grid.NONE; cell = fours.after(cell)) {
            int traits = cells.traits(cell, side);
            boolean unstoppable = Traits.count(traits, Traits.FOURS) > 1;
            boolean follows = stones > 2 && (previous == Grid.NONE || Grid.inLine(cell, previous, LINE_REACH));
            boolean sharp = follows && (traits & (Traits.THREES | Traits.CAPTURED)) != 0;
            if ((unstoppable || sharp || mayTrap || capturesMayWin || (follows && leadsOn(cell, side, stones)))
                    && !board.isForbidden(cell)) {
                int place = unstoppable ? 0 : sharp ? strong : count;
                System.arraycopy(moves, place, moves, place + 1, count++ - place);
                moves[place] = cell;
                strong += unstoppable || sharp ? 1 : 0;
            }
        }
        // A five that did not win at once may still force the capture that breaks it.
        count = lists.append(cells.fives(side), moves, count);
        if (capturesMayWin) {
            count = lists.append(cells.captures(side), moves, count);
            if (board.capturesNeeded(side) <= board.longestRun()) {
                count = lists.append(cells.captureThreats(side), moves, count);
            }
        }
        return count;
    }

    /** Whether this four prepares another that would be worth trying. Looking costs far less than playing it out. */
    private boolean leadsOn(int cell, int side, int stones) {
        int wanted = stones > 3 ? Traits.FOURS | FOLLOW_UPS : Traits.FOURS;
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            int line = cells.traits(cell, side, direction);
            if ((line & (Traits.BLOCKED_THREES | Traits.CAPTURE_THREATS)) == 0) {
                continue;
            }
            for (int step = Grid.step(direction), way = 0; way < 2; way++, step = -step) {
                for (int far = 1, next = cell + step;
                        far <= LINE_REACH && cells.content(next) != Grid.WALL;
                        far++, next += step) {
                    int along = cells.traits(next, side, direction);
                    boolean joins = (line & Traits.BLOCKED_THREES) != 0
                            && (along & (Traits.THREES | Traits.BLOCKED_THREES)) != 0;
                    boolean captures = (line & along & Traits.CAPTURE_THREATS) != 0;
                    if (((cells.traits(next, side) - along) & (joins ? wanted : captures ? Traits.FOURS : 0)) != 0) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** Either gap of a line makes a four, so the point on which Black would have to block is among these. */
    private boolean mayBeForbidden(CellSet fours) {
        for (int cell = fours.first(); cell != Grid.NONE; cell = fours.after(cell)) {
            if (board.mayBeForbidden(cell)) {
                return true;
            }
        }
        return false;
    }

    private int keepForcing(int[] moves, int count) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if ((cells.traits(moves[i], board.side()) & (Traits.FOURS | Traits.CAPTURED | Traits.CAPTURE_THREATS))
                    != 0) {
                moves[kept++] = moves[i];
            }
        }
        return kept;
    }

    private void addWinningPoints(int side, CellSet zone) {
        for (int cell = lists.winningPointAfter(Grid.NONE, side);
                cell != Grid.NONE;
                cell = lists.winningPointAfter(cell, side)) {
            board.addWithGrounds(cell, zone);
        }
    }
}
