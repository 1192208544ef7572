package tessera.studio.library.explorer;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import tessera.book.BookStudy;
import tessera.rules.Rules;
import tessera.studio.core.board.BoardOverlay;
import tessera.studio.core.board.BoardViewModel;
import tessera.studio.core.shell.ToolTab;
import tessera.studio.core.shell.Workbench;
import tessera.studio.core.study.StudyViewModel;
import tessera.studio.kit.action.Action;
import tessera.studio.kit.action.ActionControls;
import tessera.studio.kit.action.Topic;
import tessera.studio.library.browser.FilterBar;
import tessera.studio.library.browser.LibraryViewModel;
import tessera.studio.library.browser.TreeSheet;
import tessera.text.Failures;

/** Adds the Explorer tab, its figures on the board, and its actions. */
public final class ExplorerFeature {
    private final Workbench bench;

    private ExplorerFeature(Workbench bench) {
        this.bench = bench;
    }

    public static void install(Workbench bench, LibraryViewModel library) {
        new ExplorerFeature(bench).add(library);
    }

    private void add(LibraryViewModel library) {
        BoardViewModel board = bench.board();
        ChancesViewModel chances =
                new ChancesViewModel(bench.workspace(), bench.engine(), bench.background(), bench.status());
        ExplorerViewModel model = new ExplorerViewModel(
                board, library, bench.engine().books(), chances, bench.status(), bench.background(), bench.settings());
        model.forbidden().bind(bench.workspace().hintBan());
        NewMoveViewModel newMove = new NewMoveViewModel(bench.workspace(), library, bench.status(), bench.background());

        Action most = Action.of(
                        "List the most played moves first",
                        () -> model.bestScoring().set(false))
                .selectedWhen(model.bestScoring().not());
        Action best = Action.of(
                        "List the best scoring moves first",
                        () -> model.bestScoring().set(true))
                .selectedWhen(model.bestScoring());
        Action figures = Action.toggle("Explorer's figures on the board", model.figures())
                .icon(Feather.GRID)
                .key("Shift+E");
        Action firstNew =
                Action.of("First new move", newMove::find).icon(Feather.FLAG).key("Shift+F");
        Action book = Action.of("Open the book as a study", this::openBook).icon(Feather.BOOK_OPEN);
        Action tree = Action.of("Build a tree of the games from here…", new TreeSheet(bench, library)::askFromBoard)
                .icon(Feather.GIT_BRANCH)
                .enabledWhen(bench.workspace().hintBan().isEmpty());
        BooleanProperty bestPlay = bench.engine().scores().bestPlay();
        bench.tools().add(ToolTab.EXPLORER, () -> {
            FilterBar filter = new FilterBar(library, bench.sheets());
            filter.setMinWidth(0);
            HBox.setHgrow(filter, Priority.ALWAYS);
            List<Node> tools = List.of(
                    filter,
                    ActionControls.button(most, "Most played"),
                    ActionControls.button(best, "Best scoring"),
                    ActionControls.iconButton(figures),
                    ActionControls.iconButton(tree));
            return new ExplorerView(
                    model,
                    () -> new RowCell(chances, bestPlay, bench.workspace().notation()),
                    tools,
                    bench.frame()::focusBoard);
        });
        model.inSight().bind(bench.tools().isShown(ToolTab.EXPLORER));

        Action show = Action.of("Explorer", () -> bench.tools().show(ToolTab.EXPLORER))
                .icon(Feather.COMPASS)
                .key("E");
        bench.actions().add(Topic.EXPLORER, show, most, best, figures, firstNew, tree, book);
        bench.frame()
                .board()
                .addOverlay(
                        BoardOverlay.Level.OVER_STONES,
                        new FiguresOverlay(model, chances, board),
                        chances.chances(),
                        bestPlay,
                        model.rows(),
                        model.isCurrent(),
                        model.figures(),
                        board.showsPlace());
    }

    private void openBook() {
        Rules rules = bench.workspace().here().rules();
        bench.background()
                .run(() -> bench.engine().books().of(rules).map(BookStudy::of))
                .onDone(study -> study.ifPresentOrElse(
                        game -> bench.workspace().open(new StudyViewModel(rules.title() + " book", List.of(game))),
                        () -> bench.status()
                                .warn("There are books only for Pente, G-Pente and Keryo-Pente on the 19×19 board.")))
                .onFailed(failure -> bench.status().warn("The book could not be read: " + Failures.cause(failure)));
    }
}
