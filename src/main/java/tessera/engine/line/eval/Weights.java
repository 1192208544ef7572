package tessera.engine.line.eval;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A trained network as it is stored.
 *
 * @param values arranged as {@link Layout} says; not to be changed
 * @param confidence what a search's score in logits is multiplied by so that win chances match results
 */
public record Weights(float[] values, float confidence) {
    private static final int MAGIC = 0x544E4554;
    private static final int VERSION = 2;
    private static final int HEADER = 3 * Integer.BYTES;
    private static final int BYTES = HEADER + Layout.SIZE * Float.BYTES;

    /** Version 1 had this many plain channels a view and hidden units, and no others. */
    private static final int OLD_WIDTH = 32;

    private static final int OLD_BYTES =
            HEADER + (Layout.LINE_ROWS + Layout.CONTEXT_ROWS + 5 * OLD_WIDTH + 4) * OLD_WIDTH * Float.BYTES;

    public static Weights read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        }
    }

    static Weights read(InputStream in, String name) throws IOException {
        byte[] bytes = in.readNBytes(BYTES + 1);
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        int version = bytes.length >= HEADER && buffer.getInt() == MAGIC ? buffer.getInt() : 0;
        if (version > VERSION) {
            throw new IOException(name + " is a network of a later release of Tessera");
        }
        if (version < 1 || bytes.length != (version == 1 ? OLD_BYTES : BYTES)) {
            throw new IOException(name + " is not a Tessera network");
        }
        float confidence = buffer.getFloat();
        float[] values = new float[Layout.SIZE];
        if (version == 1) {
            widen(buffer.asFloatBuffer(), values);
        } else {
            buffer.asFloatBuffer().get(values);
        }
        return new Weights(values, confidence);
    }

    /** With zeros for all that it lacked, a network of version 1 judges as it always did. */
    private static void widen(FloatBuffer old, float[] values) {
        for (int row = 0; row < Layout.LINE_ROWS; row++) {
            old.get(values, row * Layout.VIEW, OLD_WIDTH);
        }
        for (int row = 0; row < Layout.CONTEXT_ROWS; row++) {
            old.get(values, Layout.CONTEXT + row * Layout.HIDDEN, OLD_WIDTH);
        }
        for (int channel = 0; channel < 2 * OLD_WIDTH; channel++) {
            old.get(values, Layout.FIRST_LAYER + newPlace(channel) * Layout.HIDDEN, OLD_WIDTH);
        }
        old.get(values, Layout.SECOND_BIAS, OLD_WIDTH + OLD_WIDTH * Layout.SECOND);
        old.get(values, Layout.VALUE_LAYER, OLD_WIDTH);
        for (int row = 0; row <= OLD_WIDTH; row++) {
            for (int channel = 0; channel < 2 * OLD_WIDTH; channel++) {
                values[Layout.POLICY_BIAS + row * Layout.TASTES + newPlace(channel)] = old.get();
            }
        }
    }

    private static int newPlace(int oldChannel) {
        return Layout.place(oldChannel / OLD_WIDTH, oldChannel % OLD_WIDTH);
    }

    public byte[] toBytes() {
        ByteBuffer buffer = ByteBuffer.allocate(BYTES);
        buffer.putInt(MAGIC).putInt(VERSION).putFloat(confidence);
        buffer.asFloatBuffer().put(values);
        return buffer.array();
    }
}
