package tessera.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.StreamSupport;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import tessera.engine.line.LineEngine;
import tessera.record.Assessment;
import tessera.record.Comment;
import tessera.record.Game;
import tessera.record.Node;
import tessera.record.NodePath;
import tessera.store.UserFolders;
import tessera.studio.app.StudioWindow;
import tessera.studio.core.study.Place;
import tessera.studio.core.study.StudyViewModel;
import tessera.studio.edit.notes.NotesViewModel;
import tessera.studio.files.chapters.GameRow;

/** An author's whole work on a game, from an empty data folder to the next start. */
class AnnotatingWindowTest {
    private static final String GAME = "(;GM[4]RU[pente]PB[Ann]PW[Bob]RE[B+R];B[jj];W[aa];B[kj];W[ca];B[lj];W[ea])";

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
    void aLibraryGameIsAnnotatedPublishedAndFiledAndAllIsThereAfterARestart() throws Exception {
        Files.writeString(
                home.resolve("settings.json"), "{'session.tabs': [], 'engine.on': false, 'review.effort': 4}");
        FxToolkit.registerPrimaryStage();
        start();
        robot.push(KeyCode.SHORTCUT, KeyCode.B);
        picker.choose(Files.writeString(home.resolve("game.sgf"), GAME));
        click("Choose files…");
        awaitShown("Imported 1 game");
        openLibraryGame();

        annotate();
        act("Add this study to the library");
        await(() -> message().equals("The library now has your notes on 1 game"));
        arrangeChapters();
        String page = publish();
        assertThat(page)
                .contains(
                        "<strong>Open</strong>",
                        "The near side.",
                        "White is winning",
                        "class=\"graph\"",
                        "\"hue\":\"red\"")
                .containsSubsequence(">First steps</h1>", ">Ann – Bob</h1>");

        picker.choose(home.resolve("study.sgf"));
        robot.push(KeyCode.SHORTCUT, KeyCode.S);
        await(() -> !here().study().unsaved().get());
        List<String> written = notes(here().game());
        robot.push(KeyCode.SHORTCUT, KeyCode.Q);
        await(() -> !stage.isShowing());

        start();
        await(() -> here().chapters() == 2);
        awaitShown("First steps");
        assertThat(notes(here().game())).isEqualTo(written);
        robot.push(KeyCode.SHORTCUT, KeyCode.B);
        openLibraryGame();
        assertThat(notes(here().game())).containsExactlyInAnyOrderElementsOf(written);
    }

    private void annotate() throws Exception {
        act("Review the game");
        await(() -> message().startsWith("The review found"));
        robot.type(KeyCode.HOME, KeyCode.N);
        await(() -> NotesViewModel.hasEngineNote(here()));
        robot.push(KeyCode.SHORTCUT, KeyCode.E);
        click("Add the engine’s note");
        await(() -> robot.lookup("#comment").queryTextInputControl().getText().contains("Better: "));
        robot.type(KeyCode.ESCAPE);
        assertThat(here().node().notes().glyph()).isNotNull();

        robot.type(KeyCode.HOME, KeyCode.RIGHT).push(KeyCode.SHORTCUT, KeyCode.E);
        robot.write("**Open** to t1", 0).type(KeyCode.ESCAPE);
        robot.type(KeyCode.HOME);
        click("t1");
        await(() -> here().path().depth() == 1);
        awaitShown(".comment-point");

        type("l9");
        robot.push(KeyCode.SHIFT, KeyCode.F2).write("The near side", 0).type(KeyCode.ENTER);
        awaitShown("The near side. ");
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.DIGIT1);
        awaitShown("+−");
        act("Red marks");
        act("Circle");
        type("m8");
        awaitShown(".figure.hue-red");
        act("Circle");
    }

    private void arrangeChapters() throws Exception {
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.N)
                .write("First steps", 0)
                .type(KeyCode.ENTER);
        awaitShown("2 chapters");
        act("Move this chapter up");
        await(() -> robot.lookup("#games")
                .<GameRow>queryTableView()
                .getItems()
                .get(0)
                .game()
                .title()
                .equals("First steps"));
        robot.push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F).write("near side", 0);
        awaitShown("1 place");
        robot.type(KeyCode.ENTER);
        await(() -> here().chapter() == 1 && here().path().equals(NodePath.of(0, 1)));
    }

    private String publish() throws Exception {
        Path page = home.resolve("study.html");
        robot.push(KeyCode.SHORTCUT, KeyCode.P);
        picker.choose(page);
        click("#page-export");
        await(() -> Files.exists(page));
        robot.type(KeyCode.ESCAPE);
        return Files.readString(page);
    }

    private void openLibraryGame() throws Exception {
        StudyViewModel before = here().study();
        click("Open this game");
        await(() -> here().study() != before);
    }

    /** All that was written, but for the kept analysis that a save adds. */
    private static List<String> notes(Game game) {
        return StreamSupport.stream(game.root().depthFirst().spliterator(), false)
                .map(Node::notes)
                .map(notes -> Comment.in(notes)
                        + notes.name()
                        + notes.glyph()
                        + notes.marks()
                        + Assessment.in(notes)
                        + notes.engine())
                .toList();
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

    private String message() {
        return window.bench().status().message().get().text();
    }

    private void act(String title) {
        robot.push(KeyCode.SHORTCUT, KeyCode.K).write(title, 0).type(KeyCode.ENTER);
    }

    private void type(String point) {
        robot.write("/").write(point, 0).type(KeyCode.ENTER);
        robot.interact(window.bench().frame()::focusBoard);
    }

    private void click(String query) throws Exception {
        await(() ->
                robot.lookup(query).match(node -> !node.isDisabled()).tryQuery().isPresent());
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
