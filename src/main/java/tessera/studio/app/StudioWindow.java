package tessera.studio.app;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;
import tessera.analysis.AnalysisStore;
import tessera.engine.Engine;
import tessera.engine.Resources;
import tessera.store.SettingsFile;
import tessera.store.UserFolders;
import tessera.studio.analyse.deepen.DeepenFeature;
import tessera.studio.analyse.engines.EnginesFeature;
import tessera.studio.analyse.lines.AnalysisFeature;
import tessera.studio.analyse.lines.AnalysisViewModel;
import tessera.studio.analyse.proof.SolverFeature;
import tessera.studio.analyse.review.ReviewFeature;
import tessera.studio.analyse.threats.ThreatsFeature;
import tessera.studio.app.fault.FaultFeature;
import tessera.studio.app.fault.FaultsViewModel;
import tessera.studio.app.fault.RescueViewModel;
import tessera.studio.app.help.HelpFeature;
import tessera.studio.app.help.Welcome;
import tessera.studio.app.palette.PaletteFeature;
import tessera.studio.app.preferences.SettingsFeature;
import tessera.studio.core.board.BoardView;
import tessera.studio.core.board.BoardViewModel;
import tessera.studio.core.engine.EngineService;
import tessera.studio.core.shell.Frame;
import tessera.studio.core.shell.Page;
import tessera.studio.core.shell.Placement;
import tessera.studio.core.shell.Themes;
import tessera.studio.core.shell.ViewFeature;
import tessera.studio.core.shell.Workbench;
import tessera.studio.core.study.StudyViewModel;
import tessera.studio.core.study.WorkspaceViewModel;
import tessera.studio.edit.board.BoardFeature;
import tessera.studio.edit.info.InfoFeature;
import tessera.studio.edit.moves.MovesFeature;
import tessera.studio.edit.notes.NotesFeature;
import tessera.studio.edit.scoring.ScoringFeature;
import tessera.studio.edit.setup.SetupFeature;
import tessera.studio.edit.tree.TreeFeature;
import tessera.studio.edit.variant.UsualRules;
import tessera.studio.edit.variant.VariantFeature;
import tessera.studio.files.ExchangeFeature;
import tessera.studio.files.FilesFeature;
import tessera.studio.files.chapters.GamesFeature;
import tessera.studio.files.merge.MergeFeature;
import tessera.studio.files.publish.PublishFeature;
import tessera.studio.files.session.Session;
import tessera.studio.kit.action.Action;
import tessera.studio.kit.action.Actions;
import tessera.studio.kit.action.Keys;
import tessera.studio.kit.prompt.FilePicker;
import tessera.studio.kit.settings.Settings;
import tessera.studio.kit.status.StatusViewModel;
import tessera.studio.kit.task.Background;
import tessera.studio.library.browser.LibraryFeature;
import tessera.studio.library.explorer.ExplorerFeature;
import tessera.studio.play.club.ClubFeature;
import tessera.studio.play.local.PlayFeature;
import tessera.studio.play.table.TableFeature;
import tessera.studio.practice.PracticeFeature;
import tessera.studio.practice.page.PracticePage;

/** Makes the shared view-models, and installs each feature. Their order here is their order in the menus. */
public final class StudioWindow implements AutoCloseable {
    private final Stage stage;
    private final Workbench bench;

    private final AnalysisViewModel analysis;
    private final LibraryFeature library;

    private final TableFeature tables;
    private final PlayFeature play;
    private final ClubFeature club;
    private final PracticePage practice;
    private final Session session;
    private final FaultsViewModel faults;
    private boolean closed;

    public StudioWindow(Stage stage, UserFolders folders, Function<Resources, Engine> engines, FilePicker picker) {
        this(stage, folders, engines, picker, InstantSource.system());
    }

    public StudioWindow(
            Stage stage,
            UserFolders folders,
            Function<Resources, Engine> engines,
            FilePicker picker,
            InstantSource clock) {
        this.stage = stage;
        Background background = new Background(Platform::runLater);
        StatusViewModel status = new StatusViewModel();
        Settings settings =
                new Settings(new SettingsFile(folders.settings().resolve("settings.json")), background, status::warn);
        Themes themes = new Themes(settings);
        UsualRules usualRules = new UsualRules(settings);
        WorkspaceViewModel workspace = new WorkspaceViewModel(usualRules);
        BoardViewModel board = new BoardViewModel(workspace, settings, status);
        Frame frame = new Frame(settings, workspace, board, new BoardView(board, background), status);
        EngineService engine =
                new EngineService(engines, AnalysisStore.usualFile(folders), workspace, background, settings);
        bench = new Workbench(folders, background, settings, new Actions(), workspace, board, engine, status, frame);

        SettingsFeature preferences = new SettingsFeature(bench);
        FilesFeature files = FilesFeature.install(bench, picker);
        TreeFeature.install(bench, MovesFeature.install(bench), NotesFeature.install(bench));
        ExchangeFeature.install(bench, files);
        PublishFeature.install(bench, files);
        VariantFeature.install(bench, usualRules, HelpFeature.install(bench, preferences.changeKeys()));
        Action outsideEngines = EnginesFeature.install(bench);
        preferences.link(outsideEngines);
        DeepenFeature deepening = new DeepenFeature(bench, files.filePrompts());
        preferences.link(deepening.keptAnalysis());
        analysis = AnalysisFeature.install(
                bench, outsideEngines, deepening.deepen(), deepening.keptAnalysis(), preferences.openEngine());
        SolverFeature.install(bench, deepening.deepen());
        deepening.install();
        ReviewFeature review = ReviewFeature.install(bench);

        ThreatsFeature.install(bench);
        BoardFeature.install(bench);
        SetupFeature.install(bench);
        ScoringFeature.install(bench);
        MergeFeature.install(bench, files, GamesFeature.install(bench));
        library = LibraryFeature.install(bench, files.filePrompts());
        ExplorerFeature.install(bench, library.library());

        tables = TableFeature.install(bench, review.start());
        play = PlayFeature.install(
                bench,
                tables,
                files.filePrompts(),
                library.library(),
                engine.choice().programs(),
                clock);
        club = ClubFeature.install(bench, tables, files.filePrompts());
        practice = PracticeFeature.install(bench, files, review, library.library());
        InfoFeature.install(bench);
        ViewFeature.install(bench, stage, themes);
        PaletteFeature.install(bench);
        session = new Session(bench, files, stage);

        faults = FaultFeature.install(bench, session::keepWork);
        RescueViewModel rescue = FaultFeature.installRescue(bench, files.filePrompts());
        rescue.keptOpen(library.library().store(), library.library()::reread);
        rescue.keptOpen(play.store(), play::reread);
        rescue.stopFirst(club.hostedFile(), club::stopHosting);
        frame.buildRail(bench.actions(), preferences.open());
        preferences.install();
        // Last, because every node that is added to a scene is styled at once.
        Scene scene = Placement.sceneFor(stage, frame, settings, background);
        themes.dress(scene);
        Keys.install(
                scene,
                bench.actions(),
                action -> !frame.sheets().isOpen() && bench.pages().admits(action));
        settings.problem().ifPresent(problem -> frame.sheets().tell("The usual settings are in use", problem));
        stage.titleProperty()
                .bind(workspace.current().flatMap(StudyViewModel::title).map(title -> title + " – Tessera"));
        stage.setOnHidden(event -> close());
    }

    public void show(List<Path> files) {
        showBare(files);
        fillMenus();
    }

    /** Leaves the menus empty, since their hundreds of items can wait for the first frame. */
    void showBare(List<Path> files) {
        session.begin(files);
        if (files.isEmpty()) {
            bench.pages().showRemembered();
        }
        bench.frame().focusBoard();
        stage.show();
    }

    void fillMenus() {
        bench.frame().buildMenus(bench.actions());
    }

    /** Call after {@link #show}. At the very first start it leads to the course and the other ways in. The sample waits on the Study page. */
    public void greetNewcomer() {
        if (session.isFirst()) {
            Welcome welcome =
                    new Welcome(play.newGame()::run, () -> bench.pages().show(Page.STUDY), library::show);
            bench.workspace().restored().subscribe((was, now) -> practice.greet(welcome));
        }
    }

    /** For a later start of the program, which hands over the files that it was given. */
    void comeForward(List<Path> files) {
        stage.setIconified(false);
        stage.toFront();
        stage.requestFocus();
        session.open(files);
    }

    public Workbench bench() {
        return bench;
    }

    public AnalysisViewModel analysis() {
        return analysis;
    }

    public TableFeature tables() {
        return tables;
    }

    /** For a fault of the program's own, which must neither pass unseen nor take the user's work with it. */
    void report(Thread thread, Throwable fault) {
        faults.uncaughtException(thread, fault);
    }

    /** Ends every thread, once all that is being written is on disk. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            play.close();
            club.close();
            session.end();
            bench.settings().save();
            bench.engine().stop();
            bench.background().close();
            bench.engine().close();
            library.library().close();
        }
    }
}
