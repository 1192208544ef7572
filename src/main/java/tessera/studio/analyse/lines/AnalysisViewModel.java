package tessera.studio.analyse.lines;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;
import tessera.analysis.KnownPosition;
import tessera.engine.Analysis;
import tessera.engine.Candidate;
import tessera.engine.Limits;
import tessera.engine.Resources;
import tessera.engine.external.Program;
import tessera.rules.Position;
import tessera.rules.Rules;
import tessera.studio.analyse.lines.FocusViewModel.Focus;
import tessera.studio.core.board.BoardViewModel;
import tessera.studio.core.engine.CandidateScores;
import tessera.studio.core.engine.EngineService;
import tessera.studio.core.engine.KnownValue;
import tessera.studio.core.engine.Priority;
import tessera.studio.core.study.TabMode;
import tessera.studio.core.study.WorkspaceViewModel;
import tessera.studio.kit.settings.Settings;
import tessera.studio.kit.task.Background;
import tessera.studio.kit.task.Task;
import tessera.studio.kit.task.TaskSlot;
import tessera.studio.kit.task.Throttle;
import tessera.text.Failures;
import tessera.text.Phrases;
import tessera.text.UserException;

/** Keeps the engine on the position that is shown, and the best candidates at hand: its newest, or else those that are known. */
public final class AnalysisViewModel {
    public static final int MAX_LINES = 8;

    /** Long enough for the engine's first, shallow answers to be overtaken, and too short to be seen. */
    private static final Duration FIRST_GLANCE = Duration.ofMillis(15);

    private static final String GO_NOTICE =
            "The built-in engine beats GNU Go on 9×9, but is weak on 19×19. KataGo is the tool for serious study.";

    private final WorkspaceViewModel workspace;
    private final BoardViewModel board;
    private final EngineService engine;
    private final Background background;
    private final FocusViewModel focus;
    private final TaskSlot search;
    private final IntegerProperty lines;
    private final ReadOnlyObjectWrapper<Optional<Analysis>> analysis = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyStringWrapper idleReason = new ReadOnlyStringWrapper("");
    private final ReadOnlyStringWrapper notice = new ReadOnlyStringWrapper("");
    private final ReadOnlyBooleanWrapper failed = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper waiting = new ReadOnlyBooleanWrapper();
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
    private Optional<Analysis> live = Optional.empty();
    private Optional<Request> request = Optional.empty();

    private record Request(Focus focus, int lines, Resources resources, Optional<Program> program) {}

    public AnalysisViewModel(
            WorkspaceViewModel workspace,
            BoardViewModel board,
            EngineService engine,
            Background background,
            Settings settings) {
        this.workspace = workspace;
        this.board = board;
        this.engine = engine;
        this.background = background;
        focus = new FocusViewModel(workspace);
        search = new TaskSlot(background);
        lines = settings.dial(
                "engine.lines", "Engine lines", "Fewer candidates are searched more deeply", 3, 1, MAX_LINES, 1);
        Stream.<ObservableValue<?>>of(
                        focus.current(),
                        lines,
                        board.draft(),
                        workspace.hintBan(),
                        workspace.engineBan(),
                        workspace.mode(),
                        focus.locked(),
                        engine.on(),
                        engine.resources(),
                        engine.choice().inUse())
                .forEach(value -> value.subscribe(changed -> restart()));
        engine.known().changes().subscribe(changed -> publish());
        waiting.subscribe(changed -> publish());
        engine.on().subscribe(on -> focus.locked().set(on && focus.locked().get()));
        focus.locked().subscribe(locked -> engine.on().set(locked || engine.on().get()));
    }

    public FocusViewModel focus() {
        return focus;
    }

    public IntegerProperty lines() {
        return lines;
    }

    /** Whether the engine is on for the tab in front. In a game with hints it is, whatever its switch says. */
    public ReadOnlyBooleanProperty running() {
        return running.getReadOnlyProperty();
    }

    /** Always of the position in focus. */
    public ReadOnlyObjectProperty<Optional<Analysis>> analysis() {
        return analysis.getReadOnlyProperty();
    }

    public List<Candidate> candidates() {
        return analysis.get().map(Analysis::candidates).orElse(List.of());
    }

    /** The style class that colours one of the {@link #candidates}. */
    String gradeOf(Candidate candidate) {
        return focus.threat().get()
                ? "grade-threat"
                : CandidateScores.grade(
                        focus.current().get().position(),
                        candidate,
                        candidates().get(0));
    }

    /** Why no candidates are to be expected; empty while the engine is at work. */
    public ReadOnlyStringProperty idleReason() {
        return idleReason.getReadOnlyProperty();
    }

    /** Whether other work has had the engine for long enough to say so. */
    public ReadOnlyBooleanProperty waiting() {
        return waiting.getReadOnlyProperty();
    }

    /** What the user should know about the figures; empty if nothing. */
    public ReadOnlyStringProperty notice() {
        return notice.getReadOnlyProperty();
    }

    /** Whether the {@link #idleReason} is a failure, which {@link #restartEngine} may cure. */
    public ReadOnlyBooleanProperty failed() {
        return failed.getReadOnlyProperty();
    }

    /** Starts the analysis afresh, and an outside engine's program too. */
    public void restartEngine() {
        idle("", false);
        engine.restart();
        restart();
    }

    private void restart() {
        explain();
        running.set(workspace.hintBan().get().isEmpty()
                && (engine.on().get() || workspace.mode().get() instanceof TabMode.Playing));
        Request wanted = new Request(
                focus.current().get(),
                lines.get(),
                engine.resources().getValue(),
                engine.choice().chosenFor(focus.place().rules()));
        String reason = reasonToIdle(wanted.focus().position());
        if (!reason.isEmpty()) {
            idle(reason, false);
        } else if (failure().isPresent()) {
            idle(Phrases.sentence(failure().get()), true);
        } else if (!request.equals(Optional.of(wanted))) {
            idle("", false);
            request = Optional.of(wanted);
            search(wanted);
        }
        publish();
    }

    private void idle(String reason, boolean isFailure) {
        search.cancel();
        request = Optional.empty();
        live = Optional.empty();
        failed.set(isFailure);
        idleReason.set(reason);
        publish();
    }

    /** While other work has the engine, it is the store that learns more. One engine's lines never stand in for another's. */
    private void publish() {
        Focus asked = focus.current().get();
        Optional<Analysis> known = engine.known()
                .valueOf(asked.position())
                .filter(value -> asked.onlyMoves().isEmpty())
                .map(KnownValue::known)
                .filter(kept -> request.isEmpty()
                        || kept.engine()
                                .equals(engine.choice().nameFor(asked.position().rules())))
                .map(KnownPosition::analysis);
        Optional<Analysis> best = waiting.get() ? known.or(() -> live) : live.or(() -> known);
        analysis.set(best.filter(found -> found.position().equals(asked.position())
                        && workspace.hintBan().get().isEmpty())
                .map(this::listed));
    }

    /** In Connect6, the same two stones in the other order are the same turn. */
    private Analysis listed(Analysis all) {
        List<Candidate> best = Candidate.differentTurns(all.candidates(), all.position()).stream()
                .limit(lines.get())
                .toList();
        return new Analysis(all.position(), best, all.depth(), all.nodes(), all.elapsed(), all.ownership());
    }

    private Optional<String> failure() {
        return engine.failure(focus.place().rules());
    }

    private void explain() {
        Rules rules = focus.place().rules();
        notice.set(engine.choice()
                .chosenFor(rules)
                .map(program -> engine.onlyNamesMoves(program)
                        ? program.name() + " only names moves. The figures and lines are the built-in engine's."
                        : "")
                .orElse(rules.isScored() ? GO_NOTICE : ""));
    }

    private String reasonToIdle(Position position) {
        String ban = (focus.isAway() ? workspace.engineBan() : workspace.hintBan()).get();
        if (!ban.isEmpty()) {
            return ban;
        }
        if (!running.get() && !focus.locked().get()) {
            return "The engine is off.";
        }
        if (board.draft().get().isPresent()) {
            return "The engine waits until the position is ready.";
        }
        return position.isOver() ? "The game is over. Step back to see candidates." : "";
    }

    private void search(Request asked) {
        Limits limits =
                Limits.NONE.withLines(asked.lines()).withOnlyMoves(asked.focus().onlyMoves());
        Task<Analysis> task = engine.run(asked.focus().tab(), Priority.LIVE, (searcher, progress) -> {
            Consumer<Analysis> report = new Throttle<>(
                    background, FIRST_GLANCE, Throttle.GLANCE, found -> progress.post(() -> receive(found)));
            return searcher.analyse(asked.focus().position(), limits, progress::isCancelled, report);
        });
        search.hold(task).onDone(this::receive).onFailed(this::fail);
        task.state().subscribe(state -> {
            waiting.set(false);
            if (state == Task.State.WAITING) {
                background.later(Throttle.GLANCE.multipliedBy(3), () -> {
                    if (task.state().get() == Task.State.WAITING) {
                        waiting.set(true);
                    }
                });
            }
        });
    }

    /** A search that was interrupted begins again from the top, and is not shown until it has caught up. */
    private void receive(Analysis found) {
        if (live.filter(shown -> shown.depth() > found.depth() && shown.nodes() > found.nodes())
                .isEmpty()) {
            live = Optional.of(found);
            publish();
            explain();
        }
    }

    private void fail(Throwable failure) {
        if (failure instanceof UserException) {
            idle(Failures.sentence(failure), failure().isPresent());
        } else {
            idle("The engine stopped: " + Failures.cause(failure), true);
        }
    }
}
