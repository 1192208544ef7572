package tessera.studio.analyse.review;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import tessera.record.Notation;
import tessera.record.Step;
import tessera.record.Verdict;
import tessera.review.Review;
import tessera.studio.core.board.GlyphStyles;
import tessera.studio.core.shell.ToolTab;
import tessera.studio.core.shell.Workbench;
import tessera.text.Amounts;
import tessera.text.Phrases;

/** The graph, under one line of words on the move that is pointed at, or else on the one at the cursor. */
final class GraphPane extends VBox {
    private final VerdictsViewModel model;
    private final Workbench bench;
    private final ReviewValues values;
    private final WinChanceGraph graph;
    private Optional<Review.Judged> described = Optional.empty();
    private final Label move = new Label();
    private final Label comment = new Label();
    private final Label chance = new Label();

    GraphPane(VerdictsViewModel model, Workbench bench, ObservableValue<Number> room) {
        this.bench = bench;
        values = new ReviewValues(bench.engine());
        this.model = model;
        graph = new WinChanceGraph(model, values);
        graph.prefHeightProperty()
                .bind(room.map(height -> Math.max(54, Math.min(150, Math.round(0.22 * height.doubleValue())))));
        getStyleClass().add("graph-pane");
        move.setMinWidth(USE_PREF_SIZE);
        chance.setMinWidth(USE_PREF_SIZE);
        chance.getStyleClass().add("hint");
        comment.setMaxWidth(Double.MAX_VALUE);
        comment.setPrefWidth(0);
        HBox.setHgrow(comment, Priority.ALWAYS);
        HBox caption = new HBox(move, comment, chance);
        caption.getStyleClass().add("graph-caption");
        getChildren().addAll(caption, graph);
        comment.setOnMouseEntered(event -> described.ifPresent(model::pointAt));
        comment.setOnMouseExited(event -> model.hide());
        ObservableValue<Boolean> inSight = bench.tools().isShown(ToolTab.REVIEW);
        List.<ObservableValue<?>>of(
                        model.review(),
                        bench.workspace().place(),
                        bench.workspace().notation(),
                        bench.engine().known().changes(),
                        graph.pointed())
                .forEach(value -> value.when(inSight)
                        .subscribe(changed -> model.review().getValue().ifPresent(this::describe)));
    }

    private void describe(Review review) {
        int pointed = graph.pointed().get();
        int stop =
                pointed == WinChanceGraph.NOWHERE || pointed >= review.notes().size() ? model.stopAtCursor() : pointed;
        Optional<Review.Judged> judged = review.verdicts().stream()
                .filter(found -> found.turn().to() == stop)
                .findFirst();
        described = judged;
        Notation notation = bench.workspace().notation().get();
        move.setText(moveAt(review, stop, notation));
        move.getStyleClass()
                .setAll(
                        "label",
                        "verdict-move",
                        judged.map(found -> GlyphStyles.of(found.verdict())).orElse("glyph-none"));
        comment.setText(notation.renamed(judged.map(GraphPane::commentOn).orElse("")));
        chance.setText(values.wordsAt(review, stop));
        graph.requestLayout();
    }

    /** The move that led to a stop, with its mark. */
    private static String moveAt(Review review, int stop, Notation notation) {
        for (Review.Judged judged : review.verdicts()) {
            if (judged.turn().to() == stop) {
                return notation.turn(review.line().game(), judged.turn().end())
                        + judged.verdict().symbol();
            }
        }
        return review.line().stops().get(stop).node().step() instanceof Step.Play play
                ? notation.name(play.move())
                : stop == 0 ? "Start" : "Set-up";
    }

    /** The reason, or for a sound move how it compares with the engine's. */
    private static String commentOn(Review.Judged judged) {
        Verdict verdict = judged.verdict();
        Double points = verdict.pointsLost();
        String lost = points == null || points == 0 ? "" : " Points lost: " + Amounts.tenths(points) + ".";
        if (verdict.kind() == Verdict.Kind.WITHHELD) {
            return "Not judged." + lost;
        }
        if (!verdict.reason().isEmpty() || verdict.better().isEmpty()) {
            return verdict.sentence() + lost;
        }
        return "The engine's choice is "
                + Phrases.all(judged.turn().before().turn().movesOf(verdict.better())) + "." + lost;
    }
}
