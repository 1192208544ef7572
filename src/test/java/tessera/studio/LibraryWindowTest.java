package tessera.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TreeTableView;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import tessera.engine.line.LineEngine;
import tessera.format.Format;
import tessera.format.GameWriter;
import tessera.library.CrowdedGames;
import tessera.library.Library;
import tessera.record.Game;
import tessera.store.UserFolders;
import tessera.studio.app.StudioWindow;
import tessera.studio.core.study.WorkspaceViewModel;

class LibraryWindowTest {
    private final FxRobot robot = new FxRobot();
    private final ChosenFiles picker = new ChosenFiles();
    private Stage stage;
    private StudioWindow window;

    @TempDir
    Path home;

    private final List<Game> games = CrowdedGames.of("pente", 30, 8, 1);

    @BeforeEach
    void switchTheEngineOff() throws Exception {
        Files.writeString(home.resolve("settings.json"), "{'session.tabs': [], 'engine.on': false}");
        FxToolkit.registerPrimaryStage();
    }

    @AfterEach
    void closeWindow() throws Throwable {
        robot.interact(stage::hide);
        WaitForAsyncUtils.checkException();
    }

    @Test
    void gamesAreImportedSortedDeletedFilteredPreviewedAndOpened() throws Exception {
        GameWriter.save(home.resolve("games.sgf"), Format.SGF, games, List.of());
        start();
        robot.push(KeyCode.SHORTCUT, KeyCode.B);
        await(() -> isShown("#empty-library"));
        picker.choose(home.resolve("games.sgf"));
        robot.clickOn("Choose files…");
        await(() -> isShown("Imported 30 games"));
        await(() -> isShown("#library-count") && count().equals("30 games"));

        robot.clickOn(robot.from(table()).lookup("Black").queryLabeled());
        await(() -> Integer.valueOf(1).equals(table().getSelectionModel().getSelectedItem())
                && table().getItems().get(0).equals(1)
                && robot.from(table()).lookup("q0").tryQuery().isPresent());
        robot.clickOn(robot.from(table()).lookup("q0").queryLabeled()).type(KeyCode.DELETE);
        await(() -> isShown("Delete 1 game from the library?"));
        robot.type(KeyCode.ENTER);
        await(() -> count().equals("29 games"));
        assertThat(table().getSortOrder()).singleElement().returns("Black", column -> column.getText());

        robot.clickOn("#filter-player").write("q17", 20);
        await(() -> count().equals("1 of 29 games")
                && robot.lookup(".game-facts").lookup("q17").tryQuery().isPresent());
        robot.interact(table()::requestFocus);
        robot.type(KeyCode.LEFT, KeyCode.LEFT, KeyCode.ENTER);
        await(() -> workspace().here().game().equals(games.get(17)) && !isShown("#library"));
        assertThat(workspace().here().path().depth()).isEqualTo(games.get(17).countMoves() - 2);
    }

    @Test
    void theReportItsLineAndAllTabsAreBackAfterQuittingAndCloseTogether() throws Exception {
        try (Library library = Library.open(home.resolve("library.db"))) {
            library.add(games);
        }
        start();
        robot.write("/").write("k10", 0).type(KeyCode.ENTER).push(KeyCode.SHORTCUT, KeyCode.B);
        await(() -> isShown(".game-facts")
                && robot.lookup(".game-facts .hyperlink").tryQuery().isPresent());
        robot.clickOn("Open this game");
        await(() -> workspace().studies().size() == 2);
        robot.push(KeyCode.SHORTCUT, KeyCode.B).clickOn(".game-facts .hyperlink");
        await(() -> isShown("#report-tree"));
        robot.interact(tree()::requestFocus);
        robot.type(KeyCode.DOWN, KeyCode.DOWN);
        Object line = tree().getSelectionModel().getSelectedItem().getValue();
        robot.type(KeyCode.ENTER);
        await(() -> workspace().studies().size() == 3);
        assertThat(workspace().here().path().depth()).isPositive();
        List<Game> open = openGames();
        robot.push(KeyCode.SHORTCUT, KeyCode.B).clickOn("Player report").push(KeyCode.SHORTCUT, KeyCode.Q);
        await(() -> !stage.isShowing());

        start();
        await(() -> isShown("#report-tree"));
        assertThat(tree().getSelectionModel().getSelectedItem().getValue()).isEqualTo(line);
        assertThat(openGames()).isEqualTo(open);

        robot.push(KeyCode.SHORTCUT, KeyCode.K).write("close other tabs", 0).type(KeyCode.ENTER);
        await(() -> isShown("Don't save"));
        robot.clickOn("Don't save");
        assertThat(openGames()).containsExactly(open.get(2));
    }

    @Test
    void aGoCollectionIsListedByColourWithMarginsAndWholeNames() throws Exception {
        String name = "A player with a remarkably long name";
        start(Files.writeString(home.resolve("go.sgf"), ("(;GM[1]PB[" + name + "]PW[Bob]RE[B+1];B[dd])").repeat(2)));
        await(() -> isShown("#games")
                && robot.lookup("#games").lookup("B+1").tryQuery().isPresent());
        assertThat(robot.lookup("#games").queryTableView().getVisibleLeafColumns())
                .extracting(column -> column.getText())
                .startsWith("Black", "White");
        Text shown = robot.lookup("#games").lookup(name).queryText();
        assertThat(shown.getParent().getLayoutBounds().contains(shown.getBoundsInParent()))
                .isTrue();
    }

    private void start(Path... files) throws Exception {
        robot.interact(() -> {
            stage = new Stage();
            window = new StudioWindow(stage, UserFolders.under(home), LineEngine::new, picker);
            window.show(List.of(files));
        });
        await(workspace().restored()::get);
    }

    private WorkspaceViewModel workspace() {
        return window.bench().workspace();
    }

    private List<Game> openGames() {
        return workspace().studies().stream()
                .map(study -> study.cursor().game())
                .toList();
    }

    private TreeTableView<?> tree() {
        return robot.lookup("#report-tree").queryAs(TreeTableView.class);
    }

    private boolean isShown(String query) {
        return robot.lookup(query).tryQuery().isPresent();
    }

    private String count() {
        return robot.lookup("#library-count").queryAs(Label.class).getText();
    }

    private TableView<Integer> table() {
        return robot.lookup("#library-games").queryTableView();
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        WaitForAsyncUtils.waitFor(
                60, TimeUnit.SECONDS, () -> WaitForAsyncUtils.asyncFx(condition).get());
        WaitForAsyncUtils.waitForFxEvents();
    }
}
