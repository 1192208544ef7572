package tessera.studio;

import static tessera.practice.Studies.played;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import tessera.engine.line.LineEngine;
import tessera.format.Format;
import tessera.format.GameWriter;
import tessera.record.Game;
import tessera.record.NodePath;
import tessera.store.UserFolders;
import tessera.studio.app.StudioWindow;
import tessera.studio.core.study.Place;

/** A player's whole preparation for an opponent, from an empty data folder to the next start. */
class PreparingWindowTest {
    private final FxRobot robot = new FxRobot();
    private final ChosenFiles picker = new ChosenFiles();
    private Stage stage;
    private StudioWindow window;

    @TempDir
    Path home;

    @AfterEach
    void closeWindow() throws Throwable {
        robot.interact(stage::hide);
        WaitForAsyncUtils.checkException();
    }

    @Test
    void gamesAreFoundATreeIsBuiltMendedAndDrilledAndAllIsThereAfterARestart() throws Exception {
        Files.writeString(home.resolve("settings.json"), "{'session.tabs': [], 'engine.on': false}");
        List<Game> games = Stream.of(
                        played(5, "Ann", "Bob", "1-0", "K10 L9 N10 N9 M8 L7 O7"),
                        played(2, "Cy", "Bob", "0-1", "K10 N9 N10 L9"),
                        played(1, "Di", "Bob", "0-1", "K10 L10 K13"),
                        played(1, "Bob", "Ann", "1-0", "K10 K8"))
                .flatMap(List::stream)
                .toList();
        GameWriter.save(home.resolve("games.sgf"), Format.SGF, games, List.of());
        FxToolkit.registerPrimaryStage();
        start();

        importAndFindGames();

        robot.push(KeyCode.SHORTCUT, KeyCode.B);
        click(".library-banner .icon-only");
        robot.clickOn("#filter-player").write("Bob", 0);
        awaitShown("9 games");
        click("Build a tree");
        click("Build the tree");
        await(() -> here().study().title().get().equals("Bob as Black"));

        click("Transposes to 1. K10 L9 2. N10 N9");
        await(() -> here().path().equals(NodePath.of(0, 0, 0, 0)));
        robot.interact(() -> here().study().goTo(NodePath.of(0, 1, 0, 0)));
        robot.type(KeyCode.RIGHT, KeyCode.RIGHT);
        await(() -> here().path().equals(NodePath.of(0, 0, 0, 0, 0)));
        robot.type(KeyCode.E);
        awaitShown(".own-move");

        click("Repertoire");
        awaitShown("L10 after 1. K10");
        awaitShown("13%");
        click(".finding .icon-only");
        answer("k13");
        awaitShown("You have an answer to every reply that was played in these lines.");
        picker.choose(home.resolve("bob.sgf"));
        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        await(() -> !here().study().unsaved().get());
        Game prepared = here().game();

        robot.interact(() -> here().study().goTo(NodePath.of(0)));
        robot.push(KeyCode.SHORTCUT, KeyCode.K).write("drill from here", 0).type(KeyCode.ENTER);
        awaitShown("#play-drill-depth");
        robot.interact(() -> robot.lookup("#play-drill-depth")
                .queryAs(ChoiceBox.class)
                .getSelectionModel()
                .selectFirst());
        click("Start the drill");
        for (String line : List.of("K10 L9", "K10 N9", "K10 L10")) {
            await(() -> Windowless.mainLine(here().game()).equals(line));
            answer(line.endsWith("L10") ? "k13" : "n10");
        }
        awaitShown("Done: 3 of 3 at the first try");
        click(".exercise-onward");
        robot.push(KeyCode.SHORTCUT, KeyCode.Q);
        await(() -> !stage.isShowing());

        start();
        await(() -> here().game().equals(prepared));
        awaitShown("5 positions · 0 due · 2 new · next due in 18 hours");
        awaitShown("Bob · As second player");
    }

    private void importAndFindGames() throws Exception {
        robot.push(KeyCode.SHORTCUT, KeyCode.B);
        picker.choose(home.resolve("games.sgf"));
        click("Choose files…");
        awaitShown("Imported 9 games");
        click("All games of these two");
        awaitShown("Ann 5–1 Bob");
        click("Clear");

        click("Shape");
        awaitShown("#shape-board");

        robot.type(
                KeyCode.B, KeyCode.UP, KeyCode.RIGHT, KeyCode.W, KeyCode.UP, KeyCode.RIGHT, KeyCode.B, KeyCode.ENTER);
        awaitShown("5 games with this shape");
        await(() -> robot.lookup(".board-preview .slider").queryAs(Slider.class).getValue() == 6);
        click("Open this game");
        await(() -> here().path().depth() == 6);
    }

    private void start() throws Exception {
        robot.interact(() -> {
            stage = new Stage();
            window = new StudioWindow(stage, UserFolders.under(home), LineEngine::new, picker);
            window.show(List.of());
        });
        await(window.bench().workspace().restored()::get);
    }

    private Place here() {
        return window.bench().workspace().here();
    }

    private void answer(String move) {
        robot.write("/").write(move, 0).type(KeyCode.ENTER);
    }

    private void click(String query) throws Exception {
        awaitShown(query);
        robot.interact(() -> stage.getScene().getRoot().layout());
        robot.clickOn(query);
    }

    private void awaitShown(String query) throws Exception {
        await(() -> robot.lookup(query).tryQuery().isPresent());
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        WaitForAsyncUtils.waitFor(
                60, TimeUnit.SECONDS, () -> WaitForAsyncUtils.asyncFx(condition).get());
        WaitForAsyncUtils.waitForFxEvents();
    }
}
