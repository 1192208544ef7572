package tessera.studio.analyse.lines;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import tessera.engine.Candidate;
import tessera.rules.Move;
import tessera.rules.Position;
import tessera.rules.Side;
import tessera.studio.core.board.LinePreview;
import tessera.studio.core.engine.CandidateScores;
import tessera.studio.core.shell.Workbench;
import tessera.studio.kit.action.Action;
import tessera.studio.kit.action.ActionControls;
import tessera.studio.kit.control.Controls;
import tessera.text.Chances;

/** One of the engine's lines. A click plays its move, and pointing at it shows it on the board. */
final class CandidateRow extends HBox {
    private final int index;
    private final Workbench bench;
    private final AnalysisViewModel model;
    private final Label score = Controls.label("", "score");
    private final Label lead = Controls.label("", "candidate-lead");
    private final Tooltip scales = new Tooltip();
    private final EngineLineView line;
    private final ContextMenu menu = new ContextMenu();

    CandidateRow(int index, Workbench bench, AnalysisViewModel model, PreviewViewModel preview) {
        this.index = index;
        this.bench = bench;
        this.model = model;
        line = Controls.styled(new EngineLineView(bench.board()), "one-row");
        getStyleClass().add("candidate-row");
        ButtonBase add = ActionControls.iconButton(
                Action.of("Add this line to the tree", () -> candidate().ifPresent(preview::addLine))
                        .icon(Feather.PLUS)
                        .enabledWhen(model.focus().threat().not()));
        Controls.tip(add, "Add this line to the tree.\nRight-click one of its moves to add it only that far.");
        add.focusVisibleProperty().subscribe((was, focused) -> preview.pointAtRow(focused ? index : -1));
        Label rank = Controls.label(String.valueOf(index + 1), "rank");
        score.setMinWidth(USE_PREF_SIZE);
        getChildren()
                .addAll(
                        rank,
                        score,
                        ActionControls.shownWhen(lead.textProperty().isNotEmpty(), lead),
                        line,
                        add);
        setOnMouseMoved(event -> preview.pointAtRow(index));
        setOnMouseExited(event -> preview.leaveRow());
        setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.SECONDARY) {
                offerToAdd(event, preview);
            } else {
                candidate().ifPresent(preview::play);
            }
        });
    }

    private void offerToAdd(MouseEvent event, PreviewViewModel preview) {
        List<Move> moves = line.upTo(event);
        model.analysis()
                .get()
                .filter(any -> !moves.isEmpty() && !model.focus().threat().get())
                .ifPresent(found -> {
                    String last = bench.workspace().notation().get().name(moves.get(moves.size() - 1));
                    menu.getItems()
                            .setAll(ActionControls.item(Action.of(
                                    "Add the line up to " + last, () -> preview.addMoves(found.position(), moves))));
                    menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
                });
    }

    void refresh(boolean hidden) {
        setVisible(!hidden && candidate().isPresent());
        candidate().filter(any -> !hidden).ifPresent(candidate -> {
            Position position = model.analysis().get().orElseThrow().position();
            score.setText(bench.engine().scores().words(position, candidate));
            scales.setText(CandidateScores.inFull(position, candidate));
            score.setTooltip(scales.getText().isEmpty() ? null : scales);
            if (!score.getStyleClass().contains(model.gradeOf(candidate))) {
                score.getStyleClass().setAll("label", "score", model.gradeOf(candidate));
            }
            Double points = candidate.scoreLead();
            lead.setText(points == null ? "" : Chances.lead(position.toMove() == Side.FIRST ? points : -points));
            // A line that is being stepped through stays as the board has it.
            List<Move> moves = bench.board()
                    .previewed()
                    .get()
                    .filter(shown -> shown.stepped()
                            && shown.start().equals(position)
                            && shown.line().indexOf(candidate.move()) == 0)
                    .map(LinePreview::line)
                    .orElse(candidate.line());
            line.show(bench.workspace().notation().get(), model.focus().place().number(), position, moves);
        });
    }

    private Optional<Candidate> candidate() {
        return model.candidates().stream().skip(index).findFirst();
    }
}
