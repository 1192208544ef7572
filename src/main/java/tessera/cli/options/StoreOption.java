package tessera.cli.options;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tessera.analysis.AnalysisStore;
import tessera.analysis.StoredEngine;
import tessera.analysis.StudyAnalysis;
import tessera.book.ShippedBooks;
import tessera.cli.output.Terminal;
import tessera.engine.Engine;
import tessera.record.Game;

/** The store of analysis that a command reads and feeds, if it was given one. Open it first, and close it at the end. */
public final class StoreOption implements AutoCloseable {
    @Option(
            names = "--store",
            paramLabel = "FILE",
            description = "Read and keep analysis in this file, which is made on first use.")
    private @Nullable Path file;

    private @Nullable AnalysisStore store;

    public StoreOption open(Terminal terminal) {
        store = file == null
                ? null
                : AnalysisStore.open(file, terminal::warning).withBook(new ShippedBooks()::analysisOf);
        return this;
    }

    public Optional<AnalysisStore> store() {
        return Optional.ofNullable(store);
    }

    /** Takes in the analysis that a study carries. */
    public void read(Game game) {
        store().ifPresent(open -> StudyAnalysis.read(game, open));
    }

    /** @param name of an outside engine, or {@link AnalysisStore#BUILT_IN} */
    public Engine around(Engine engine, String name) {
        return store == null ? engine : new StoredEngine(engine, store, name);
    }

    @Override
    public void close() {
        store().ifPresent(AnalysisStore::close);
    }
}
