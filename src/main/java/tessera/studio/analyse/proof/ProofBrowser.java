package tessera.studio.analyse.proof;

import atlantafx.base.controls.Spacer;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import tessera.review.proof.HeldDefence;
import tessera.review.proof.ProofStep;
import tessera.review.proof.ProofStep.Defence;
import tessera.rules.Move;
import tessera.rules.Side;
import tessera.studio.core.board.Stones;
import tessera.studio.core.shell.Workbench;
import tessera.studio.kit.action.Action;
import tessera.studio.kit.action.ActionControls;
import tessera.studio.kit.control.Controls;
import tessera.text.Phrases;

/** The winning move, what it threatens, and a row for each defence that matters. A click on a row plays it. */
final class ProofBrowser extends VBox {
    /** After a quiet move there can be a hundred. */
    private static final int FIRST_ROWS = 12;

    /** Of a row's width, so that the refutations stand below each other. */
    private static final double DEFENCE_SHARE = 0.36;

    private final Workbench bench;
    private final ProofViewModel model;
    private final Label headline = Controls.prose("", "pane-title");
    private final Label detail = Controls.prose("");
    private final ProofLine heldLine;
    private final VBox rows = Controls.styled(new VBox(), "proof-rows");

    ProofBrowser(Workbench bench, ProofViewModel model, Action walk, Action back, Action add) {
        this.bench = bench;
        this.model = model;
        getStyleClass().add("proof-browser");
        heldLine = new ProofLine(bench);
        headline.setId("proof-headline");
        headline.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(headline, Priority.ALWAYS);
        ObservableValue<Boolean> walking = model.page().map(ProofPage::isWalking);
        HBox top = Controls.row(
                headline,
                ActionControls.shownWhen(walk.enabled(), ActionControls.button(walk, "Try defences")),
                ActionControls.shownWhen(walking, ActionControls.iconButton(back)),
                ActionControls.shownWhen(walking, Controls.button("Done", model::leave)),
                ActionControls.shownWhen(model.page().map(page -> page.win() != null), ActionControls.iconButton(add)));
        top.getChildren().stream().skip(1).forEach(button -> ((Region) button).setMinWidth(USE_PREF_SIZE));
        getChildren().addAll(top, ActionControls.shownWhen(detail.textProperty().isNotEmpty(), detail), heldLine, rows);
        model.page().subscribe(this::show);
        bench.workspace().notation().subscribe((was, now) -> show(model.page().get()));
    }

    private void show(ProofPage page) {
        ProofStep step = page.step();
        HeldDefence held = page.held();
        headline.setText(named(page.headline()));
        String told = step != null
                ? (step.move().isEmpty() || step.tags().isEmpty()
                                ? ""
                                : Phrases.all(step.move()) + ": " + String.join(", ", step.tags()) + ". ")
                        + step.threat()
                : page.win() != null && page.remark().isEmpty() ? "Listing the defences…" : "";
        String invitation = step != null
                        && page.isWalking()
                        && page.trail().isEmpty()
                        && !step.defending().isOver()
                ? " Play any move for "
                        + page.place().rules().nameOf(step.win().winner().opponent()) + "."
                : "";
        detail.setText(named((page.remark() + " " + told + invitation).strip()));
        heldLine.show(page.place(), held == null ? List.of() : held.best().line());
        list(page, FIRST_ROWS);
    }

    private void list(ProofPage page, int most) {
        ProofStep step = page.step();
        boolean focused = rows.isFocusWithin() || rows.isFocused();
        if (focused) {
            // The focus waits here for the next step's rows, or it would leave the tool.
            rows.requestFocus();
        }
        rows.getChildren().clear();
        if (step == null) {
            return;
        }
        step.defences().stream()
                .limit(most)
                .forEach(defence -> rows.getChildren().add(row(page, step, defence)));
        int more = step.defences().size() - most;
        if (more > 0) {
            rows.getChildren()
                    .add(Controls.button("Show " + more + " more", () -> list(page, Integer.MAX_VALUE), "proof-row"));
        }
        if (step.rest() != null) {
            Label rest = Controls.label(named(step.restInWords()));
            rest.setGraphic(Controls.styled(new Region(), "proof-swatch"));
            rows.getChildren()
                    .add(Controls.styled(
                            new HBox(rest, new Spacer(), length(step.rest().stones())), "proof-others"));
        }
        if (focused && !step.defences().isEmpty()) {
            ((HBox) rows.getChildren().get(0)).getChildren().get(0).requestFocus();
        }
    }

    private Node row(ProofPage page, ProofStep step, Defence defence) {
        Side winner = step.win().winner();
        Move reply = defence.then().first();
        HBox tried = Controls.styled(
                new HBox(stone(defence.move(), winner.opponent()), tags(defence.tags())), "proof-parts");
        HBox parts = Controls.styled(new HBox(tried), "proof-parts");
        if (reply != null) {
            Label to = Controls.label("loses to", "proof-tags");
            to.setMinWidth(USE_PREF_SIZE);
            parts.getChildren().addAll(to, stone(reply, winner), tags(defence.replyTags()));
            tried.prefWidthProperty().bind(rows.widthProperty().multiply(DEFENCE_SHARE));
            tried.minWidthProperty().bind(tried.prefWidthProperty());
        }
        Button play = Controls.button("", () -> model.tryDefence(defence.move()), "proof-row");
        play.setGraphic(parts);
        play.setMinWidth(0);
        play.setPrefWidth(0);
        play.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(play, Priority.ALWAYS);
        play.setAccessibleText(named(Phrases.facts(
                defence.move().toString(),
                String.join(", ", defence.tags()),
                reply == null ? "" : "loses to " + reply,
                String.join(", ", defence.replyTags()),
                defence.then().inWords())));
        Controls.tip(play, play.getAccessibleText());
        play.setOnMouseEntered(event -> bench.board()
                .preview(
                        page.place().position(),
                        Stream.concat(page.line().stream(), defence.moves().stream())
                                .toList()));
        play.setOnMouseExited(event -> bench.board().endPreview());
        Action add = Action.of(
                named("Add the line of " + defence.move() + " to the study"), () -> model.addLine(defence.move()));
        return Controls.styled(
                new HBox(play, length(defence.then().stones()), ActionControls.iconButton(add.icon(Feather.PLUS))),
                "proof-defence-row");
    }

    private Label stone(Move move, Side side) {
        Label stone = Controls.label(
                named(move.toString()),
                "line-move",
                Stones.styleOf(model.page().get().place().rules().colourOf(side)));
        stone.setMinWidth(USE_PREF_SIZE);
        return stone;
    }

    private static Label tags(List<String> tags) {
        return Controls.label(String.join(", ", tags), "proof-tags");
    }

    private static Label length(int stones) {
        Label length = Controls.label(stones == 0 ? "at once" : "in " + stones, "proof-in");
        length.setMinWidth(USE_PREF_SIZE);
        return length;
    }

    private String named(String words) {
        return bench.workspace().notation().get().renamed(words);
    }
}
