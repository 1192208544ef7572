package tessera.engine.line.proof;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tessera.engine.Defences;
import tessera.engine.line.board.GameBoard;
import tessera.engine.line.board.Grid;
import tessera.engine.line.board.MoveLists;
import tessera.engine.line.eval.Arithmetic;
import tessera.engine.line.eval.Evaluations;
import tessera.engine.line.search.Budget;
import tessera.engine.line.search.Search;
import tessera.engine.line.search.TranspositionTable;
import tessera.engine.line.search.Tuning;
import tessera.rules.LineRules;
import tessera.rules.Point;
import tessera.rules.Position;
import tessera.rules.PositionKey;
import tessera.store.AtomicFile;

/**
 * Proves Black's replies to K10 lost, and writes the {@link ShippedProofs} with them added. The first reply's proof is
 * made as short as its nodes allow. The others are answered as it was, which is many times as quick as starting afresh.
 *
 * <pre>
 * FILE MILLIONS SECOND REPLY...   with this second stone of White's, and at most so many million nodes for each reply
 * </pre>
 */
public final class OpeningAttack {
    private static final LineRules RULES = (LineRules) ShippedProofs.RULES;
    private static final int WHITE = 0;

    /** A smaller proof is found again sooner than a player would notice. */
    private static final int LEAST_SIZE = 100;

    private final GameBoard board = new GameBoard(RULES);
    private final Budget budget = new Budget();
    private final ProofTable table = new ProofTable(Runtime.getRuntime().maxMemory() / 3);
    private final ProofMemory memory = new ProofMemory(board, table);
    private final Prover prover;
    private final ProofSteps steps;
    private final Map<Long, Integer> rows = new TreeMap<>();

    private OpeningAttack() {
        Search search = new Search(
                board,
                Evaluations.best(RULES, Arithmetic.fastest()).evaluatorFor(board),
                new TranspositionTable(256 << 20),
                budget,
                Tuning.STANDARD);
        prover = new Prover(search, table);
        steps = new ProofSteps(search, prover);
        for (ByteBuffer shipped = ShippedProofs.read(); shipped.hasRemaining(); ) {
            rows.put(shipped.getLong(), shipped.getInt());
        }
    }

    public static void main(String[] args) throws IOException {
        OpeningAttack attack = new OpeningAttack();
        long twin = 0;
        for (String reply : List.of(args).subList(3, args.length)) {
            long started = System.nanoTime();
            Position position = RULES.start().play(List.of(Point.of("K10"), Point.of(reply)));
            int stones = attack.prove(position, Point.of(args[2]), twin, Long.parseLong(args[1]) * 1_000_000);
            if (stones != Prover.UNPROVED) {
                twin = twin == 0 ? attack.memory.hash(WHITE) : twin;
                attack.write(Path.of(args[0]));
            }
            System.out.printf(
                    "%s: %s, %d million nodes, %.0f s; %d steps in all%n",
                    reply,
                    stones == Prover.UNPROVED
                            ? "not proved"
                            : "win in %d, %.0f positions".formatted(stones, ProofTable.size(attack.memory.find(WHITE))),
                    attack.budget.nodes() / 1_000_000,
                    (System.nanoTime() - started) / 1e9,
                    attack.rows.size());
        }
    }

    /** Leaves the position after White's move on the board. */
    private int prove(Position position, Point move, long twin, long nodes) {
        board.load(position.play(move));
        budget.start(() -> false);
        if (twin == 0) {
            // Most defences are answered as a pass is.
            board.pass();
            budget.within(nodes / 50, this::shortest);
            board.undo();
        }
        int length = budget.within(nodes, () -> twin == 0 ? shortest() : length(Prover.MAX_STONES - 1, twin));
        if (length == Prover.UNPROVED) {
            return length;
        }
        collect();
        add(position, length + 1, move, ProofTable.size(memory.find(WHITE)));
        return length + 1;
    }

    private int length(int stones, long twin) {
        return prover.guided().grow(prover.guided().plant(WHITE, stones, twin));
    }

    private int shortest() {
        int shortest = Prover.UNPROVED;
        for (int found = length(Prover.MAX_STONES - 1, 0); found != Prover.UNPROVED; found = length(found - 1, 0)) {
            shortest = found;
        }
        return shortest;
    }

    /** Adds the step on the board, and those below it, as far as they are large. */
    private void collect() {
        long entry = memory.find(WHITE);
        int stones = ProofTable.provedLength(entry);
        float size = ProofTable.size(entry);
        if (stones == Prover.UNPROVED || size < LEAST_SIZE) {
            return;
        }
        Point move = Grid.point(ProofTable.move(entry));
        if (board.side() == WHITE) {
            if (add(board.position(), stones, move, size)) {
                collectAfter(ProofTable.move(entry));
            }
            return;
        }
        if (size >= ProofMemory.COSTLY) {
            add(board.position(), stones, move, size);
        }
        for (Defences.Answer answer :
                steps.defences(stones, false).orElseThrow().listed()) {
            collectAfter(Grid.cell((Point) answer.defence()));
        }
        if (new MoveLists(board).answers(MoveLists.newList()) == MoveLists.NO_THREAT) {
            board.pass();
            collect();
            board.undo();
        }
    }

    private void collectAfter(int cell) {
        board.play(cell);
        collect();
        board.undo();
    }

    /** Returns whether that was news. */
    private boolean add(Position position, int stones, Point move, float size) {
        PositionKey key = PositionKey.of(position);
        Point turned = key.symmetry().apply(move, RULES.size());
        byte[] fields = {(byte) stones, (byte) turned.column(), (byte) turned.row(), (byte) Math.getExponent(size)};
        Integer known = rows.get(key.value());
        boolean isShorter = known == null || known >>> 3 * Byte.SIZE > stones;
        if (isShorter) {
            rows.put(key.value(), ByteBuffer.wrap(fields).getInt());
        }
        return isShorter;
    }

    private void write(Path file) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(rows.size() * ShippedProofs.ROW_BYTES);
        rows.forEach((key, fields) -> bytes.putLong(key).putInt(fields));
        AtomicFile.write(file, bytes.array());
    }
}
