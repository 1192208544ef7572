package tessera.engine.line.proof;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Optional;
import tessera.engine.ProofArchive.Step;
import tessera.rules.Point;
import tessera.rules.Position;
import tessera.rules.PositionKey;
import tessera.rules.Rules;
import tessera.rules.Side;
import tessera.rules.Variant;

/**
 * The costly steps of White's wins from the opening of plain Pente. The file has a row for each, in the order of their
 * {@link PositionKey}s: the key, the stones that the win takes, the column and the row of the move in the standard
 * orientation, and the logarithm of the proof's size.
 */
final class ShippedProofs {
    static final Rules RULES = Variant.PENTE.rules();
    static final String FILE = "pente.proofs";
    static final int ROW_BYTES = Long.BYTES + 4;

    /** Read when a position of these rules is first asked about. */
    private static final class Rows {
        static final ByteBuffer ALL = read();
    }

    private ShippedProofs() {}

    static boolean covers(Rules rules, Side winner) {
        return winner == Side.FIRST && RULES.equals(rules);
    }

    /** For a position and a winner that it {@link #covers}. */
    static Optional<Step> find(Position position) {
        PositionKey key = PositionKey.of(position);
        for (int low = 0, high = Rows.ALL.limit() / ROW_BYTES; low < high; ) {
            int middle = (low + high) >>> 1;
            long found = Rows.ALL.getLong(middle * ROW_BYTES);
            if (found == key.value()) {
                return Optional.of(stepAt(middle * ROW_BYTES + Long.BYTES, key));
            } else if (found < key.value()) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return Optional.empty();
    }

    private static Step stepAt(int at, PositionKey key) {
        Point move = new Point(Rows.ALL.get(at + 1), Rows.ALL.get(at + 2));
        return new Step(
                true, Rows.ALL.get(at), key.symmetry().inverse().apply(move, RULES.size()), 1L << Rows.ALL.get(at + 3));
    }

    static ByteBuffer read() {
        try (InputStream in = Objects.requireNonNull(ShippedProofs.class.getResourceAsStream(FILE))) {
            return ByteBuffer.wrap(in.readAllBytes());
        } catch (IOException damagedProgram) {
            throw new UncheckedIOException(damagedProgram);
        }
    }
}
