package tessera.store;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;

/**
 * Writes a file so that, whatever goes wrong, it is either the old one or the new one, whole. The new one is a hidden draft
 * until it is committed. A draft that is not is removed, even if the program is interrupted.
 */
public final class AtomicFile implements AutoCloseable {
    /** Writes a file's bytes. It must flush what it wraps around the stream, and leave the stream open. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    @FunctionalInterface
    interface Replacement {
        void run() throws IOException;
    }

    /** The pauses between them grow, and come to about two seconds. */
    static final int MOST_TRIES = 20;

    private static final Duration PAUSE = Duration.ofMillis(10);

    private final Path target;
    private final Path draft;
    private final Thread onExit = new Thread(this::discard);

    /** Makes an empty draft, for writers that need a path. */
    public AtomicFile(Path file) throws IOException {
        boolean replaces = Files.exists(file);
        // Going through a link keeps the link, where a rename onto it would replace it with a copy.
        target = replaces ? file.toRealPath() : file.toAbsolutePath();
        if (replaces && !Files.isRegularFile(target)) {
            throw new FileSystemException(file.toString(), null, "it is a folder or a device, not a file");
        }
        if (replaces && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString(), null, "the file is read-only");
        }
        draft = target.resolveSibling(".tessera-" + UUID.randomUUID() + ".tmp");
        synchronized (this) {
            unlessExiting(() -> Runtime.getRuntime().addShutdownHook(onExit));
            try {
                Files.createFile(draft);
                if (replaces) {
                    copyPermissionsOf(target);
                }
            } catch (IOException failure) {
                close();
                throw failure;
            }
        }
    }

    public static void write(Path file, byte[] bytes) throws IOException {
        write(file, out -> out.write(bytes));
    }

    public static void write(Path file, Content content) throws IOException {
        try (AtomicFile atomic = new AtomicFile(file)) {
            try (OutputStream out =
                    new BufferedOutputStream(Files.newOutputStream(atomic.draft, StandardOpenOption.WRITE), 1 << 16)) {
                content.writeTo(out);
            }
            atomic.commit();
        }
    }

    /** The draft. */
    public Path path() {
        return draft;
    }

    void copyPermissionsOf(Path file) throws IOException {
        if (Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
            Set<PosixFilePermission> permissions = new HashSet<>(Files.getPosixFilePermissions(file));
            permissions.add(PosixFilePermission.OWNER_WRITE);
            Files.setPosixFilePermissions(draft, permissions);
        }
    }

    Path target() {
        return target;
    }

    /** Puts the draft in the file's place, once it is on the disk. */
    public void commit() throws IOException {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
        patiently(() -> Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE));
    }

    /** Windows replaces no file that is open, and virus scanners, indexers and sync tools each hold one for a moment. */
    static void patiently(Replacement replacement) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                replacement.run();
                return;
            } catch (FileSystemException refused) {
                if (tries == MOST_TRIES || refused instanceof NoSuchFileException) {
                    throw refused;
                }
                LockSupport.parkNanos(PAUSE.toNanos() * tries);
            }
        }
    }

    @Override
    public void close() {
        discard();
        unlessExiting(() -> Runtime.getRuntime().removeShutdownHook(onExit));
    }

    /** If the draft is a database, SQLite has files beside it. */
    private synchronized void discard() {
        for (String ending : Database.FILE_ENDINGS) {
            new File(draft + ending).delete();
        }
    }

    private static void unlessExiting(Runnable change) {
        try {
            change.run();
        } catch (IllegalStateException exiting) {
            // A last save may be what the exit is waiting for, so it goes on.
        }
    }
}
