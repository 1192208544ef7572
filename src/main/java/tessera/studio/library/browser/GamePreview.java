package tessera.studio.library.browser;

import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tessera.diagram.Crop;
import tessera.library.shape.ShapeHit;
import tessera.record.Cursor;
import tessera.record.Game;
import tessera.record.GameInfo;
import tessera.record.GameResult;
import tessera.record.InfoField;
import tessera.record.Mark;
import tessera.record.NodePath;
import tessera.rules.Side;
import tessera.studio.core.shell.Workbench;
import tessera.studio.kit.action.Action;
import tessera.studio.kit.action.ActionControls;
import tessera.studio.kit.control.Cards;
import tessera.studio.kit.control.Controls;
import tessera.text.Phrases;

/** The chosen game on a small board, at its end or at the shape that was searched for, until the user steps through it. */
final class GamePreview {

    private final Slider moves = new Slider();
    private final VBox facts = Controls.styled(new VBox(), "game-facts");
    private final BoardColumn column;
    private final BrowserViewModel model;
    private final Consumer<String> report;
    private Optional<ShapeHit> hit = Optional.empty();

    /** @param report shows the report on the player of this name */
    GamePreview(BrowserViewModel model, Workbench bench, Region page, Consumer<String> report) {
        this.model = model;
        this.report = report;
        moves.setAccessibleText("Move");
        moves.setBlockIncrement(1);
        HBox.setHgrow(moves, Priority.ALWAYS);
        HBox steps = Controls.row(
                ActionControls.iconButton(
                        Action.of("Back one move", moves::decrement).icon(Feather.CHEVRON_LEFT)),
                moves,
                ActionControls.iconButton(
                        Action.of("Forward one move", moves::increment).icon(Feather.CHEVRON_RIGHT)));
        column = new BoardColumn(bench, page, steps, facts, Cards.primary("Open this game", this::open));
        column.setOnScroll(event -> step((int) -Math.signum(event.getDeltaY())));
        column.getChildren()
                .forEach(part -> part.visibleProperty().bind(model.preview().map(Optional::isPresent)));
        moves.valueProperty().subscribe((was, now) -> draw());
        model.preview().subscribe(game -> game.ifPresent(this::show));
        model.shapes().shape().subscribe((was, now) -> model.preview().get().ifPresent(this::show));
    }

    Node node() {
        return column;
    }

    void step(int count) {
        moves.setValue(Math.round(moves.getValue()) + count);
    }

    /** Opens the game where the user has stepped to or the shape stands, or else at its start. */
    void open() {
        model.open(model.chosen().get(), hit.isPresent() || moves.getValue() < moves.getMax() ? path() : NodePath.ROOT);
    }

    private void show(Game game) {
        moves.setMax(game.endOfLine(NodePath.ROOT).depth());
        hit = model.shapes().hitIn(game);
        moves.setValue(hit.map(ShapeHit::depth).orElse((int) moves.getMax()));
        draw();
        GameInfo info = game.info();
        facts.getChildren()
                .setAll(
                        player(game, Side.FIRST),
                        player(game, Side.SECOND),
                        Controls.prose(
                                Phrases.facts(
                                        info.get(InfoField.RESULT)
                                                .map(result -> GameResult.inWords(result, game.rules()))
                                                .orElse(""),
                                        game.rules().titleWithSize(),
                                        info.get(InfoField.EVENT).orElse("")),
                                "hint"));
        info.player(Side.FIRST)
                .ifPresent(first -> info.player(Side.SECOND).ifPresent(second -> {
                    Hyperlink both = new Hyperlink("All games of these two");
                    both.setOnAction(event -> model.headToHead(first, second));
                    facts.getChildren().add(2, both);
                }));
    }

    private Node player(Game game, Side side) {
        HBox row = Controls.row(Controls.label(game.rules().nameOf(side), "hint", "colour"));
        game.info().player(side).ifPresent(name -> {
            Hyperlink link = new Hyperlink(name);
            link.setMnemonicParsing(false);
            Controls.tip(link, "Show the report on " + name);
            link.setOnAction(event -> report.accept(name));
            row.getChildren()
                    .addAll(link, Controls.label(game.info().rating(side).orElse(""), "hint"));
        });
        return row;
    }

    private void draw() {
        model.preview()
                .get()
                .map(game -> new Cursor(game, path()))
                .ifPresent(cursor -> hit.filter(found -> found.path().equals(cursor.path()))
                        .ifPresentOrElse(
                                found -> column.show(
                                        cursor.annotate(notes -> notes.withMarks(squaresOn(found))),
                                        0,
                                        Crop.Fit.WHOLE_BOARD),
                                () -> column.show(cursor, 1, Crop.Fit.WHOLE_BOARD)));
    }

    private static Set<Mark> squaresOn(ShapeHit found) {
        return found.points().stream()
                .map(point -> new Mark.Shape(point, Mark.Figure.SQUARE))
                .collect(Collectors.toSet());
    }

    private NodePath path() {
        return NodePath.of(new int[(int) Math.round(moves.getValue())]);
    }
}
