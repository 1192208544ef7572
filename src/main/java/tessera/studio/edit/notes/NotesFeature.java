package tessera.studio.edit.notes;

import atlantafx.base.controls.Spacer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import tessera.record.Assessment;
import tessera.record.Glyph;
import tessera.record.Mark;
import tessera.record.Step;
import tessera.rules.Point;
import tessera.rules.Side;
import tessera.studio.core.board.BoardOverlay;
import tessera.studio.core.board.BoardViewModel;
import tessera.studio.core.board.GlyphStyles;
import tessera.studio.core.shell.Workbench;
import tessera.studio.core.study.BoardTool;
import tessera.studio.core.study.TabMode;
import tessera.studio.core.study.WorkspaceViewModel;
import tessera.studio.kit.action.Action;
import tessera.studio.kit.action.ActionControls;
import tessera.studio.kit.action.Actions;
import tessera.studio.kit.action.Topic;
import tessera.studio.kit.control.Controls;
import tessera.text.Phrases;

/** Adds comments, glyphs and marking tools, and draws the marks on the board. */
public final class NotesFeature {
    /** In ems. A narrower row keeps its pens in a menu. */
    private static final double ROOM_FOR_PENS = 43;

    private static final double ROOM_FOR_WORDS = 33;

    private final Workbench bench;
    private final NotesViewModel notes;
    private final CommentEditor editor;
    private final Actions.Group commenting;
    private final HBox buttons = Controls.styled(new HBox(), "note-tools");

    private NotesFeature(Workbench bench) {
        this.bench = bench;
        notes = new NotesViewModel(bench.workspace());
        Action adopt = Action.of("Make the engine’s note my comment", notes::adoptEngineNote)
                .enabledWhen(bench.workspace().when(NotesViewModel::hasEngineNote));
        editor = new CommentEditor(notes, adopt, bench.frame()::focusBoard);
        Action write = Action.of("Write a comment", () -> editor.open(Integer.MAX_VALUE))
                .icon(Feather.MESSAGE_SQUARE)
                .key("Shortcut+E")
                .enabledWhen(bench.workspace().mode().map(TabMode.Studying.class::isInstance));
        commenting = bench.actions()
                .add(
                        Topic.EDIT,
                        write,
                        adopt,
                        Action.of("Name this line…", this::nameLine)
                                .key("Shift+F2")
                                .enabledWhen(write.enabled()),
                        Action.of("The game ended here", notes::endGameHere)
                                .enabledWhen(bench.workspace()
                                        .when(place ->
                                                place.game().info().result().isPresent()
                                                        && !place.path().isRoot()
                                                        && place.path()
                                                                .variationStart()
                                                                .isRoot())));
        ButtonBase comment = ActionControls.button(write, "Comment");
        comment.contentDisplayProperty()
                .bind(buttons.widthProperty()
                        .map(width -> width.doubleValue()
                                        < ROOM_FOR_WORDS * comment.getFont().getSize()
                                ? ContentDisplay.GRAPHIC_ONLY
                                : ContentDisplay.LEFT));
        buttons.getChildren().addAll(comment, new Spacer());
    }

    public static NotesFeature install(Workbench bench) {
        NotesFeature feature = new NotesFeature(bench);

        feature.addGlyphs();
        feature.addAssessments();
        feature.addMarks();
        TextSearchView.install(bench);
        bench.side().setNotes(feature.buttons);
        BoardViewModel board = bench.board();
        bench.frame()
                .board()
                .addOverlay(BoardOverlay.Level.OVER_STONES, new MarksOverlay(board), board.place(), board.showsPlace());
        bench.frame()
                .board()
                .addOverlay(
                        BoardOverlay.Level.OVER_STONES,
                        grid -> feature
                                .notes
                                .lit()
                                .get()
                                .filter(point -> point.isOn(grid.size()))
                                .map(point -> grid.disc(point, 0.56, "comment-point"))
                                .stream()
                                .toList(),
                        feature.notes.lit());
        return feature;
    }

    public NotesViewModel model() {
        return notes;
    }

    /** For a move's context menu. */
    public Actions.Group actions() {
        return commenting;
    }

    /** For the text to put under the current move. */
    public CommentEditor editor() {
        return editor;
    }

    private void nameLine() {
        boolean inVariation = !bench.workspace().here().path().variationStart().isRoot();
        bench.sheets()
                .askName(
                        "Name this line",
                        inVariation
                                ? "The name stands at the start of the variation, even when that is folded."
                                : "The name stands at this move.",
                        "Name it",
                        notes.lineName(),
                        notes::nameLine);
    }

    /** An action's title must not change with the variant, so only the button's menu names the sides by colour. */
    private void addAssessments() {
        WorkspaceViewModel workspace = bench.workspace();
        List<Action> actions = new ArrayList<>();
        MenuButton menu = menu("±", "Judge the position");
        for (Assessment glyph : Assessment.values()) {
            Action action = Action.of(
                            glyph.inWords(side -> side == Side.FIRST ? "The first player" : "The second player") + "  "
                                    + glyph.symbol(),
                            () -> notes.toggle(glyph))
                    .key("Shortcut+Shift+" + (glyph.ordinal() + 1))
                    .selectedWhen(workspace.when(
                            place -> Assessment.in(place.node().notes()).equals(Optional.of(glyph))));
            actions.add(action);
            MenuItem item = ActionControls.item(action);
            item.textProperty()
                    .bind(workspace.place().map(place -> glyph.inWords(place.rules()::nameOf) + "  " + glyph.symbol()));
            menu.getItems().add(item);
        }
        bench.actions().addSubmenu(Topic.EDIT, "Judge the position", actions);
        buttons.getChildren().add(menu);
    }

    private MenuButton addHues() {
        List<Action> actions = Stream.of(Mark.Hue.values())
                .map(hue -> Action.of(
                                Phrases.capitalised(hue.id()) + " marks",
                                () -> notes.hue().set(hue))
                        .selectedWhen(notes.hue().isEqualTo(hue)))
                .toList();
        bench.actions().addSubmenu(Topic.EDIT, "Colour of marks", actions);
        MenuButton menu = menu("", "Colour of marks");
        menu.getItems().setAll(actions.stream().map(ActionControls::item).toList());
        menu.graphicProperty()
                .bind(notes.hue().map(hue -> Controls.styled(new Circle(6), "swatch", "hue-" + hue.id())));
        return menu;
    }

    private static MenuButton menu(String text, String name) {
        MenuButton menu = Controls.styled(new MenuButton(text), "flat", "pens");
        menu.setAccessibleText(name);
        Controls.tip(menu, name);
        menu.setMinWidth(Region.USE_PREF_SIZE);
        return menu;
    }

    private void addGlyphs() {
        WorkspaceViewModel workspace = bench.workspace();
        List<Action> actions = new ArrayList<>();
        for (Glyph glyph : Glyph.values()) {
            Action action = Action.of(glyph.title() + "  " + glyph.symbol(), () -> notes.toggle(glyph))
                    .key(String.valueOf(glyph.ordinal() + 1))
                    .selectedWhen(workspace.when(place -> place.node().notes().glyph() == glyph))
                    .enabledWhen(workspace.when(place -> place.node().step() instanceof Step.Play));
            actions.add(action);
            ButtonBase button = ActionControls.button(action, glyph.symbol());
            button.getStyleClass().addAll("glyph", GlyphStyles.of(glyph));
            buttons.getChildren().add(button);
        }
        bench.actions().addSubmenu(Topic.EDIT, "Glyph", actions);
    }

    private void addMarks() {
        List<Action> actions = new ArrayList<>(List.of(
                figure("Triangle", Feather.TRIANGLE, Mark.Figure.TRIANGLE),
                figure("Square", Feather.SQUARE, Mark.Figure.SQUARE),
                figure("Circle", Feather.CIRCLE, Mark.Figure.CIRCLE),
                figure("Cross", Feather.X, Mark.Figure.CROSS),
                pen(
                        "Letters",
                        Feather.TYPE,
                        "Click or type points to letter them",
                        (from, to) -> notes.toggleLabel(to, true)),
                pen(
                        "Numbers",
                        Feather.HASH,
                        "Click or type points to number them",
                        (from, to) -> notes.toggleLabel(to, false)),
                pen("Arrow", Feather.ARROW_UP_RIGHT, "Drag from one point to another, or type K10-M12", (from, to) -> {
                    if (!from.equals(to)) {
                        notes.toggle(new Mark.Arrow(from, to));
                    }
                })));
        HBox pens = new HBox(actions.stream().map(ActionControls::iconButton).toArray(ButtonBase[]::new));
        actions.add(Action.of("Clear marks", notes::clearMarks)
                .enabledWhen(bench.workspace()
                        .when(place -> !place.node().notes().marks().isEmpty())));
        bench.actions().addSubmenu(Topic.EDIT, "Mark the board", actions);
        MenuButton menu = menu("Mark", "Mark the board");
        menu.getItems().setAll(actions.stream().map(ActionControls::item).toList());
        ObservableValue<Boolean> wide = buttons.widthProperty()
                .map(width ->
                        width.doubleValue() >= ROOM_FOR_PENS * menu.getFont().getSize());
        buttons.setMinWidth(0);
        buttons.getChildren()
                .addAll(
                        new Spacer(),
                        ActionControls.shownWhen(wide, pens),
                        ActionControls.shownWhen(wide.map(is -> !is), menu),
                        addHues());
    }

    private Action figure(String title, Ikon icon, Mark.Figure figure) {
        return pen(
                title,
                icon,
                "Click or type points to mark them",
                (from, to) -> notes.toggle(new Mark.Shape(to, figure)));
    }

    private Action pen(String title, Ikon icon, String hint, BoardTool drawing) {
        BoardViewModel board = bench.board();
        BoardTool pen = new BoardTool() {
            @Override
            public void use(Point from, Point to) {
                drawing.use(from, to);
            }

            @Override
            public void useOther(Point point) {
                notes.erase(point);
            }
        };
        Runnable take = () -> {
            board.toggleTool(pen);
            bench.status()
                    .say(board.hasUsualTool() ? "" : hint + ". A right click erases; Escape goes back to playing.");
        };
        return Action.of(title, take)
                .icon(icon)
                .selectedWhen(board.tool().isEqualTo(pen))
                .enabledWhen(board.draft().map(Optional::isEmpty));
    }
}
