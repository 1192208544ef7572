package tessera.analysis;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import tessera.engine.Analysis;
import tessera.engine.Candidate;
import tessera.engine.ProofArchive;
import tessera.engine.line.eval.Evaluations;
import tessera.rules.Move;
import tessera.rules.Position;
import tessera.store.Database;
import tessera.store.DatabaseException;
import tessera.store.Schema;
import tessera.store.UserFolders;
import tessera.text.Failures;
import tessera.text.UserException;

/**
 * What is known of each position, kept on disk. Any thread may call any method, and other programs may have the same
 * file open. Every failure is a {@link DatabaseException}.
 */
public final class AnalysisStore implements AutoCloseable {
    public static final Schema SCHEMA = PositionTable.SCHEMA;

    /** The name of the built-in engine, where that of an outside one may stand. */
    public static final String BUILT_IN = "";

    static final int USUAL_MEGABYTES = 1000;

    /** Few enough that other writers do not wait long. */
    private static final int BATCH = 500;

    private final StoreFile file;
    private final Consumer<String> notices;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final Set<String> reported = ConcurrentHashMap.newKeySet();
    private volatile Function<Position, Optional<Analysis>> book = position -> Optional.empty();

    /** @param bytes those in use; a megabyte is a million of them */
    public record Size(long positions, long bytes, int limitMegabytes) {}

    private AnalysisStore(StoreFile file, Consumer<String> notices) {
        this.file = file;
        this.notices = notices;
    }

    /**
     * Opens the store, and makes it if the file is absent or empty.
     *
     * @param notices told in sentences, on any thread, of damage and of results that could not be kept
     */
    public static AnalysisStore open(Path file, Consumer<String> notices) {
        return new AnalysisStore(new StoreFile(file, notices), notices);
    }

    /** A store that lasts until it is closed. */
    public static AnalysisStore inMemory() {
        return new AnalysisStore(new StoreFile(), notice -> {});
    }

    /** Has the store know from the start what an opening book says. The file takes in a page only when it adds to it. */
    public AnalysisStore withBook(Function<Position, Optional<Analysis>> pages) {
        book = pages;
        return this;
    }

    /** Where the studio keeps its store. */
    public static Path usualFile(UserFolders folders) {
        return folders.data().resolve("analysis.db");
    }

    public Optional<KnownPosition> known(Position position) {
        return known(position, BUILT_IN);
    }

    /** What an outside engine found, unless it has not seen the position or the built-in one has a proof. */
    public Optional<KnownPosition> known(Position position, String engine) {
        Optional<KnownPosition> builtIn = known(Located.of(position, BUILT_IN));
        boolean proved = builtIn.map(KnownPosition::proof).isPresent();
        return proved || engine.equals(BUILT_IN)
                ? builtIn
                : known(Located.of(position, engine)).or(() -> builtIn);
    }

    /** What one move is worth, which may be known although the position's best move is not. */
    public Optional<Candidate> valueOf(Position position, Move move) {
        return valueOf(position, move, BUILT_IN);
    }

    public Optional<Candidate> valueOf(Position position, Move move, String engine) {
        Located at = Located.of(position, engine);
        return at.valueOf(get(at), move).map(Valuation::toCandidate);
    }

    /** Called after each change by this program, on the thread that made it. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public Size size() {
        return file.read(table -> new Size(table.count(), table.bytesInUse(), table.limitMegabytes()));
    }

    /** The limit is kept in the file, so it holds for every program that uses it. */
    public void setLimit(int megabytes) {
        if (megabytes < 1) {
            throw new UserException("the limit must be 1 MB or more, not " + megabytes);
        }
        long before = file.read(PositionTable::bytesInUse);
        change(table -> table.setLimit(megabytes));
        if (file.read(PositionTable::bytesInUse) < before) {
            file.shrink();
        }
    }

    public void clear() {
        change(PositionTable::clear);
        file.shrink();
    }

    /** Writes a store with the same analysis, whole or not at all. It replaces no database that is open. */
    public void exportTo(Path target) throws IOException {
        if (Files.exists(Path.of((Files.exists(target) ? target.toRealPath() : target) + "-wal"))) {
            throw new DatabaseException(target, "it is a database that is in use");
        }
        file.copyTo(target);
    }

    /**
     * Adds another store's analysis, with its proofs as claims. Returns how many positions that one has.
     *
     * @param progress told the share that is done; it may throw to stop, which keeps what was merged so far
     */
    public long merge(Path other, DoubleConsumer progress) {
        if (other.toFile().length() == 0) {
            throw new DatabaseException(other, Files.exists(other) ? "it is empty" : "there is no such file");
        }
        try (Database source = Database.openToRead(other, SCHEMA)) {
            long all = source.read(sql -> new PositionTable(sql).count());
            long done = 0;
            for (long from = Long.MIN_VALUE; done < all; ) {
                long least = from;
                List<Long> keys = source.read(sql -> new PositionTable(sql).keysFrom(least, BATCH));
                if (keys.isEmpty()) {
                    break;
                }
                merge(source, keys);
                from = keys.get(keys.size() - 1) + 1;
                done += keys.size();
                progress.accept((double) done / all);
            }
            return done;
        }
    }

    @Override
    public void close() {
        file.close();
    }

    KeptPosition get(Located at) {
        return file.read(table -> new MoveGraph(table, book).get(at));
    }

    <T> T read(StoreFile.Work<T> work) {
        return file.read(work);
    }

    void add(List<Map.Entry<Located, KeptPosition>> found) {
        for (int from = 0; from < found.size(); from += BATCH) {
            List<Map.Entry<Located, KeptPosition>> batch = found.subList(from, Math.min(found.size(), from + BATCH));
            change(table -> {
                for (Map.Entry<Located, KeptPosition> each : batch) {
                    new MoveGraph(table, book).add(each.getKey(), each.getValue());
                }
            });
        }
    }

    void addSteps(List<Map.Entry<Long, ProofArchive.Step>> steps) {
        file.write(table -> {
            for (Map.Entry<Long, ProofArchive.Step> step : steps) {
                new StepTable(table.sql()).put(step.getKey(), step.getValue());
            }
            table.trim();
            return true;
        });
    }

    /** For those who work on without the store. Each cause is told once. */
    void report(DatabaseException failure) {
        String notice = "Analysis is not being kept. " + Failures.sentence(failure);
        if (reported.add(notice)) {
            notices.accept(notice);
        }
    }

    private Optional<KnownPosition> known(Located at) {
        return at.known(get(at));
    }

    private void merge(Database source, List<Long> keys) {
        Map<Long, KeptPosition> rows = source.read(sql -> {
            Map<Long, KeptPosition> read = new LinkedHashMap<>();
            for (long key : keys) {
                new PositionTable(sql)
                        .get(key)
                        .ifPresent(row -> read.put(key, row.fromOutside(Evaluations.GENERATION)));
            }
            return read;
        });
        change(table -> {
            for (Map.Entry<Long, KeptPosition> row : rows.entrySet()) {
                new MoveGraph(table, book).addRow(row.getKey(), row.getValue());
            }
        });
    }

    private void change(Change change) {
        file.write(table -> {
            change.apply(table);
            table.trim();
            return true;
        });
        listeners.forEach(Runnable::run);
    }

    @FunctionalInterface
    private interface Change {
        void apply(PositionTable table) throws SQLException;
    }
}
