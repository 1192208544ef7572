package tessera.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import tessera.text.Failures;

/**
 * One connection to an SQLite file, which threads use in turn. All work is in transactions, and other connections and
 * programs can read while one writes. Every failure is a {@link DatabaseException}.
 */
public final class Database implements AutoCloseable {
    /** What SQLite adds to a database's name for its files: nothing for the database itself. */
    public static final List<String> FILE_ENDINGS = List.of("", "-wal", "-shm", "-journal");

    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final String IN_MEMORY = "?mode=memory";
    private static final Duration PAUSE = Duration.ofMillis(20);

    @FunctionalInterface
    public interface Work<T> {
        T run(Sql sql) throws SQLException;
    }

    @FunctionalInterface
    public interface Change {
        void run(Sql sql) throws SQLException;
    }

    private final Path file;
    private final Schema schema;
    private final Connection connection;
    private final Sql sql;

    private Database(Path file, Schema schema, String parameters) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout((int) PATIENCE.toMillis());
        config.setGetGeneratedKeys(false);
        config.setReadOnly(!parameters.isEmpty() && !parameters.equals(IN_MEMORY));
        this.file = file;
        this.schema = schema;
        // As a URI, a name may hold ? and #.
        connection =
                config.createConnection("jdbc:sqlite:" + file.toAbsolutePath().toUri() + parameters);
        sql = new Sql(connection);
    }

    /** Makes the file if need be, and brings it up to date. A file of another kind or a later version is not touched. */
    public static Database open(Path file, Schema schema) {
        try {
            if (Files.isRegularFile(file) && Files.size(file) > 0) {
                inspect(file, schema);
            } else if (Files.exists(file) && !Files.isRegularFile(file)) {
                throw foreign(file, schema);
            }
            Path folder = file.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Database database = new Database(file, schema, "");
            try {
                database.prepare();
                return database;
            } catch (SQLException | RuntimeException failure) {
                database.close();
                throw failure;
            }
        } catch (SQLException failure) {
            throw new DatabaseException(file, schema, failure);
        } catch (IOException failure) {
            throw new DatabaseException(file, "its folder cannot be made or read");
        }
    }

    /** Opens someone else's file without changing it, which may be on a disk that cannot be written. */
    public static Database openToRead(Path file, Schema schema) {
        try {
            inspect(file, schema);
            return new Database(
                    file, schema, Files.exists(Path.of(file.toRealPath() + "-wal")) ? "?mode=ro" : "?immutable=1");
        } catch (SQLException failure) {
            throw new DatabaseException(file, schema, failure);
        } catch (IOException failure) {
            throw new DatabaseException(file, Failures.cause(failure));
        }
    }

    /** A database that lasts until it is closed. */
    public static Database inMemory(Schema schema) {
        Path name = Path.of(schema.title());
        try {
            Database database = new Database(name, schema, IN_MEMORY);
            database.prepare();
            return database;
        } catch (SQLException failure) {
            throw new DatabaseException(name, schema, failure);
        }
    }

    /** For a statement that no transaction can hold, such as VACUUM. */
    public synchronized void execute(String statement) {
        try {
            sql.execute(statement);
        } catch (SQLException failure) {
            throw new DatabaseException(file, schema, failure);
        }
    }

    /** Reads one consistent state of the file. */
    public synchronized <T> T read(Work<T> work) {
        return transaction("BEGIN", work);
    }

    /** Makes all of a change or none of it. When this returns, the change is on disk. */
    public synchronized <T> T write(Work<T> work) {
        return transaction("BEGIN IMMEDIATE", work);
    }

    /** As {@link #write}, for a change with no result. */
    public void change(Change change) {
        write(writing -> {
            change.run(writing);
            return true;
        });
    }

    /** A number that is different whenever another connection has changed the file. */
    public long revision() {
        return read(reading -> reading.number("PRAGMA data_version"));
    }

    /** Writes one consistent state to another file, whole or not at all, while other connections go on writing. */
    public synchronized void copyTo(Path target) throws IOException {
        try (AtomicFile copy = new AtomicFile(target)) {
            if (Files.exists(file)) {
                copy.copyPermissionsOf(file);
            }
            sql.update("VACUUM INTO ?", copy.path().toString());
            copy.commit();
        } catch (SQLException failure) {
            rollBack();
            boolean damaged = DatabaseException.codeOf(failure) == SQLiteErrorCode.SQLITE_CORRUPT;
            throw new DatabaseException(damaged ? file : target, schema, failure);
        }
    }

    @Override
    public synchronized void close() {
        try {
            connection.close();
        } catch (SQLException failure) {
            throw new DatabaseException(file, schema, failure);
        }
    }

    /**
     * Looks without locking, recovering or leaving side files. SQLite itself must do the looking: on POSIX, closing the
     * file by other means would drop the locks of this program's other connections.
     */
    private static void inspect(Path file, Schema schema) throws SQLException, IOException {
        try (Database look = new Database(file, schema, "?immutable=1")) {
            // Without this, a header that a running or killed checkpoint has put ahead of the file counts as damage.
            look.sql.execute("PRAGMA writable_schema = ON");
            look.checkedVersion();
        } catch (SQLException failure) {
            if (DatabaseException.codeOf(failure) == SQLiteErrorCode.SQLITE_NOTADB && !SqlitePages.lacksHeader(file)) {
                throw foreign(file, schema);
            }
            throw failure;
        }
        if (Files.exists(Path.of(file.toRealPath() + "-wal"))) {
            // A later version's migration may be in the log alone, which closing a writable connection would fold in.
            try (Database look = new Database(file, schema, "?mode=ro")) {
                look.checkedVersion();
            }
        }
    }

    private static DatabaseException foreign(Path file, Schema schema) {
        return new DatabaseException(file, "it is not a Tessera " + schema.title() + ", and was left as it is");
    }

    private int checkedVersion() throws SQLException {
        long version = sql.number("PRAGMA user_version");
        if (sql.number("PRAGMA application_id") != schema.applicationId() || version < 0) {
            throw foreign(file, schema);
        }
        checkVersion(file, schema, version);
        return (int) version;
    }

    static void checkVersion(Path file, Schema schema, long version) {
        if (version > schema.version()) {
            throw new DatabaseException(
                    file,
                    "this " + schema.title() + " comes from a newer version of Tessera (its format is " + version
                            + ", and this version reads up to " + schema.version() + "), and was left as it is");
        }
    }

    private void prepare() throws SQLException {
        sql.execute("PRAGMA synchronous = FULL");
        // On macOS a plain flush leaves the data in the drive's own cache. Other systems ignore this.
        sql.execute("PRAGMA fullfsync = ON");
        sql.execute("PRAGMA foreign_keys = ON");
        sql.execute("PRAGMA cache_size = -65536");
        sql.execute("PRAGMA journal_size_limit = 67108864");
        if (read(reading -> version()) < schema.version()) {
            change(writing -> {
                // Another program may have got there first.
                for (int version = version(); version < schema.version(); version++) {
                    schema.migrations().get(version).apply(writing);
                }
                writing.execute("PRAGMA application_id = " + schema.applicationId());
                writing.execute("PRAGMA user_version = " + schema.version());
            });
        }
        // Only now, so that a new file's mark is in the file itself, where inspect() looks.
        startLog();
    }

    private int version() throws SQLException {
        return sql.number("PRAGMA schema_version") == 0 ? 0 : checkedVersion();
    }

    /** SQLite does not wait for its lock when two programs switch to the write-ahead log at once. */
    private void startLog() throws SQLException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            try {
                sql.execute("PRAGMA journal_mode = WAL");
                return;
            } catch (SQLException failure) {
                if (DatabaseException.codeOf(failure) != SQLiteErrorCode.SQLITE_BUSY
                        || System.nanoTime() - deadline > 0) {
                    throw failure;
                }
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
    }

    private <T> T transaction(String begin, Work<T> work) {
        boolean committed = false;
        try {
            sql.execute(begin);
            T result = work.run(sql);
            sql.execute("COMMIT");
            committed = true;
            return result;
        } catch (SQLException failure) {
            throw new DatabaseException(file, schema, failure);
        } finally {
            if (!committed) {
                rollBack();
            }
        }
    }

    private void rollBack() {
        try {
            try {
                sql.execute("ROLLBACK");
            } finally {
                sql.forgetStatements();
            }
        } catch (SQLException alreadyOver) {
            // SQLite rolls back by itself after a full disk, and the first failure is the one to report.
        }
    }
}
