package tessera.studio.analyse.review;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import tessera.record.Game;
import tessera.record.Glyph;
import tessera.review.Review;
import tessera.rules.Side;
import tessera.studio.core.board.BoardViewModel;
import tessera.studio.core.board.Stones;
import tessera.studio.core.shell.Workbench;
import tessera.studio.kit.action.Action;
import tessera.studio.kit.action.ActionControls;
import tessera.studio.kit.control.Controls;
import tessera.text.Amounts;

/** The Review tool: each player's accuracy, the graph, and the moments that mattered. */
final class ReviewPane extends VBox {
    private final HBox players = new HBox();

    ReviewPane(ReviewViewModel model, VerdictsViewModel verdicts, Workbench bench, Action start, Node... tools) {
        BoardViewModel board = bench.board();
        ObservableValue<Boolean> filled = Bindings.createBooleanBinding(
                () -> model.shown().get().isPresent() && !board.hintsHidden().get(),
                model.shown(),
                board.hintsHidden());
        players.getStyleClass().add("accuracies");
        players.setMinWidth(0);
        HBox.setHgrow(players, Priority.ALWAYS);
        HBox header = new HBox(players);
        header.getChildren().addAll(tools);
        header.getStyleClass().addAll("pane-header", "review-header");
        MomentsView moments = new MomentsView(verdicts, bench);
        Node empty = invitation(model, board, start);
        setVgrow(moments, Priority.ALWAYS);
        setVgrow(empty, Priority.ALWAYS);
        getStyleClass().add("review-pane");
        getChildren()
                .addAll(
                        ActionControls.shownWhen(filled, header),
                        ActionControls.shownWhen(filled, new GraphPane(verdicts, bench, heightProperty())),
                        ActionControls.shownWhen(filled, moments),
                        ActionControls.shownWhen(filled.map(is -> !is), empty));
        model.shown()
                .subscribe(shown -> shown.ifPresent(review -> players.getChildren()
                        .setAll(Stream.of(Side.values())
                                .map(side -> player(review, side))
                                .toList())));
    }

    private static Node invitation(ReviewViewModel model, BoardViewModel board, Action start) {
        Label hint = Controls.label("", "hint");
        hint.textProperty()
                .bind(Bindings.when(model.shown().isNotEqualTo(Optional.empty()).and(board.hintsHidden()))
                        .then("Hints are hidden. The View menu shows them again.")
                        .otherwise(Bindings.when(model.running())
                                .then("Reviewing…")
                                .otherwise("See where the game turned, and what was better.")));
        Button button = Controls.styled(Controls.button("", start.enabled(), start::run), "accent");
        button.textProperty().bind(start.withKey(start.title()));
        VBox box = new VBox(
                hint,
                ActionControls.shownWhen(
                        model.shown()
                                .isEqualTo(Optional.empty())
                                .and(model.running().not()),
                        button));
        box.getStyleClass().add("review-invitation");
        box.setMinHeight(0);
        return box;
    }

    private static Node player(Review review, Side side) {
        Game game = review.line().game();
        String name = game.info().player(side).orElse(game.rules().nameOf(side));
        OptionalDouble lost = review.meanPointsLost(side);
        String percent = Math.round(review.accuracy(side)) + "%";
        Label accuracy = new Label(
                lost.isPresent() ? Amounts.tenths(lost.getAsDouble()) : percent,
                Stones.icon(game.rules().colourOf(side), 6));
        accuracy.getStyleClass().add("pane-title");
        accuracy.setMinWidth(USE_PREF_SIZE);
        String marks = Stream.of(Glyph.BLUNDER, Glyph.MISTAKE, Glyph.DUBIOUS)
                .map(glyph -> glyph.title() + "s: "
                        + review.mistakes().stream()
                                .filter(judged -> judged.turn().side() == side
                                        && judged.verdict().glyph() == glyph)
                                .count())
                .collect(Collectors.joining("\n"));
        String words = name + "'s accuracy: " + percent
                + (lost.isPresent() ? "\nPoints lost on an average move: " + accuracy.getText() : "") + "\n" + marks;
        accuracy.setAccessibleText(words);
        Label what = new Label(lost.isPresent() ? "points lost per move" : "accuracy");
        what.getStyleClass().add("hint");
        HBox box = new HBox(accuracy, what);
        box.getStyleClass().add("accuracy");
        Controls.tip(box, words);
        return box;
    }
}
