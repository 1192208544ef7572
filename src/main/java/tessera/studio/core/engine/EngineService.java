package tessera.studio.core.engine;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import javafx.util.Subscription;
import tessera.analysis.AnalysisStore;
import tessera.book.ShippedBooks;
import tessera.engine.Engine;
import tessera.engine.Resources;
import tessera.engine.external.EngineFailure;
import tessera.engine.external.EngineLog;
import tessera.engine.external.Program;
import tessera.practice.puzzle.Engines;
import tessera.rules.Rules;
import tessera.store.DatabaseException;
import tessera.store.OpenOnDemand;
import tessera.studio.core.study.StudyViewModel;
import tessera.studio.core.study.WorkspaceViewModel;
import tessera.studio.kit.settings.Settings;
import tessera.studio.kit.task.Background;
import tessera.studio.kit.task.Progress;
import tessera.studio.kit.task.Task;
import tessera.text.Failures;
import tessera.text.UserException;

/**
 * Owns the window's engines, with their threads and tables and the store of what they found, and decides who waits. A job is a {@link Task}, which is
 * {@linkplain Task.State#WAITING waiting} whenever another has the engine. It belongs to a tab: it goes on while other
 * tabs are shown, and is cancelled when its own is closed.
 */
public final class EngineService implements AutoCloseable {
    private final WorkspaceViewModel workspace;
    private final Background background;
    private final EngineChoice choice;
    private final CandidateScores scores;
    private final ShippedBooks books = new ShippedBooks();
    private final OpenOnDemand<AnalysisStore> store;
    private final KnownValues known;
    private final SavedAnalysis saved;
    private final ReadOnlyStringWrapper storeNotice = new ReadOnlyStringWrapper("");
    private final RunningEngines engines;
    private final JobQueue queue = new JobQueue();
    private final Executor puzzleQueue;
    private final Engines puzzleEngines = new Engines();
    private final BooleanProperty on;
    private final ObservableValue<Resources> resources;
    private final Map<Program, String> failures = new HashMap<>();

    /** Runs on the engine's thread. Once the job is cancelled, searches stop, and new ones throw. */
    @FunctionalInterface
    public interface Job<T> {
        T run(SharedEngine engine, Progress progress) throws Exception;
    }

    /** Work with the small tables that puzzles need, which hands {@code cancelled} to its searches. */
    @FunctionalInterface
    public interface PuzzleJob<T> {
        T run(Engines engines, BooleanSupplier cancelled, Progress progress) throws Exception;
    }

    public EngineService(
            Function<Resources, Engine> maker,
            Path storeFile,
            WorkspaceViewModel workspace,
            Background background,
            Settings settings) {
        this.workspace = workspace;
        this.background = background;
        store = new OpenOnDemand<>(storeFile, this::openStore, AnalysisStore::close);
        engines = new RunningEngines(maker, store::get);
        puzzleQueue = background.newQueue();
        choice = new EngineChoice(workspace, settings);
        scores = new CandidateScores(settings);
        known = new KnownValues(store::get, workspace, background, choice, scores);
        saved = new SavedAnalysis(store::get, workspace, background, storeNotice::set);
        on = settings.flag("engine.on", true);
        resources = resourcesIn(settings);
        resources.subscribe(engines::use);
        choice.inUse().subscribe((was, now) -> end(program -> !now.contains(program)));
    }

    /**
     * Runs a job with the engine that is chosen for the tab's game. It fails at once, saying why, if the tab may have
     * no help or the engine does not play its game.
     */
    public <T> Task<T> run(StudyViewModel tab, Priority priority, Job<T> job) {
        Rules rules = tab.cursor().game().rules();
        Optional<Program> program = choice.chosenFor(rules);
        String ban = workspace.engineBan().get();
        Task<T> task = start(
                priority,
                program,
                ban.isEmpty() && priority != Priority.JUDGING ? tab.mode().get().hintBan() : ban,
                (engine, progress) -> {
                    if (!engine.plays(rules)) {
                        throw new UserException("there is no engine for " + rules.title());
                    }
                    return job.run(engine, progress);
                });
        Subscription closing = workspace.studies().subscribe(() -> {
            if (!workspace.studies().contains(tab)) {
                task.cancel();
            }
        });
        return task.onEnded(closing::unsubscribe).onFailed(failure -> {
            if (failure instanceof EngineFailure outside && outside.isFatal()) {
                program.filter(choice.inUse().get()::contains)
                        .ifPresent(failed -> failures.put(failed, outside.getMessage()));
            }
        });
    }

    /** Judges an answer to a puzzle. That is brief, and must not wait for a long search, so it runs beside the others. */
    public <T> Task<T> judgePuzzle(PuzzleJob<T> job) {
        return background.runOn(puzzleQueue, progress -> job.run(puzzleEngines, progress::isCancelled, progress));
    }

    /** Composes or mines puzzles, for no tab. It gives way whenever it asks {@code cancelled}, on its own thread only. */
    public <T> Task<T> makePuzzles(Priority priority, PuzzleJob<T> job) {
        return start(priority, Optional.empty(), workspace.engineBan().get(), (shared, progress) -> {
            try (Engines own = new Engines()) {
                return job.run(own, shared::giveWay, progress);
            }
        });
    }

    /** The user's switch. While it is off, the engine works only when asked to. */
    public BooleanProperty on() {
        return on;
    }

    public ObservableValue<Resources> resources() {
        return resources;
    }

    public CandidateScores scores() {
        return scores;
    }

    public KnownValues known() {
        return known;
    }

    public SavedAnalysis saved() {
        return saved;
    }

    /** Never for the window's thread, which asks {@link #known}. */
    public AnalysisStore store() {
        return store.get();
    }

    /** What last went wrong with the store, in sentences; empty if nothing has. */
    public ReadOnlyStringProperty storeNotice() {
        return storeNotice.getReadOnlyProperty();
    }

    public EngineChoice choice() {
        return choice;
    }

    /** Why the chosen program has stopped. Work that nobody asked for leaves it alone, or it would fail at each move. */
    public Optional<String> failure(Rules rules) {
        return choice.chosenFor(rules).map(failures::get);
    }

    /** Ends the chosen program, which the next search starts again. */
    public void restart() {
        choice.chosen().ifPresent(program -> end(program::equals));
    }

    /** It outlasts restarts. */
    public EngineLog logOf(String name) {
        return engines.logOf(name);
    }

    public boolean onlyNamesMoves(Program program) {
        return engines.onlyNamesMoves(program);
    }

    /** Ends the searches, whose last results are kept. */
    public void stop() {
        puzzleQueue.execute(puzzleEngines::close);
        queue.close(engines::close);
    }

    public ShippedBooks books() {
        return books;
    }

    /** Call it after {@link #stop}, once the saves that read the store are done. */
    @Override
    public void close() {
        store.close();
    }

    private AnalysisStore openStore(Path file) {
        Consumer<String> notices = notice -> background.onWindow(() -> storeNotice.set(notice));
        AnalysisStore opened;
        try {
            opened = AnalysisStore.open(file, notices);
        } catch (DatabaseException failure) {
            notices.accept("Analysis is kept only until you quit. " + Failures.sentence(failure));
            opened = AnalysisStore.inMemory();
        }
        opened.addListener(known::storeChanged);
        return opened.withBook(books::analysisOf);
    }

    private <T> Task<T> start(Priority priority, Optional<Program> program, String ban, Job<T> job) {
        if (!ban.isEmpty()) {
            return background.run(progress -> {
                throw new UserException(Character.toLowerCase(ban.charAt(0)) + ban.substring(1, ban.length() - 1));
            });
        }
        return background.runOn(
                work -> queue.add(priority, work),
                progress -> job.run(new SharedEngine(engines, program, queue, priority, progress), progress));
    }

    private void end(Predicate<Program> unwanted) {
        failures.keySet().removeIf(unwanted);
        queue.add(Priority.JUDGING, () -> engines.end(unwanted));
    }

    private static ObservableValue<Resources> resourcesIn(Settings settings) {
        int cores = Math.min(Resources.MAX_THREADS, Runtime.getRuntime().availableProcessors());
        int room = Math.max(16, Resources.megabytesThatFit());
        IntegerProperty threads = settings.dial(
                "engine.threads",
                "Engine threads",
                "This computer has " + cores + " cores",
                Math.max(1, Math.min(4, cores / 2)),
                1,
                cores,
                1);
        IntegerProperty megabytes = settings.dial(
                "engine.megabytes",
                "Engine memory, in MB",
                "For the positions it has already searched",
                Math.min(room, Resources.DEFAULT.tableMegabytes()),
                16,
                room,
                64);
        return Bindings.createObjectBinding(() -> new Resources(threads.get(), megabytes.get()), threads, megabytes);
    }
}
