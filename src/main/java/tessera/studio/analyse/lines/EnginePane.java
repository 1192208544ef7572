package tessera.studio.analyse.lines;

import atlantafx.base.controls.Spacer;
import atlantafx.base.controls.ToggleSwitch;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import tessera.engine.Analysis;
import tessera.record.Notation;
import tessera.record.Step;
import tessera.rules.Position;
import tessera.studio.core.shell.Workbench;
import tessera.studio.core.study.Place;
import tessera.studio.core.study.TabMode;
import tessera.studio.kit.action.Action;
import tessera.studio.kit.action.ActionControls;
import tessera.studio.kit.control.Controls;
import tessera.studio.kit.control.YieldingRow;
import tessera.text.Amounts;
import tessera.text.Phrases;

/**
 * The engine's switch and its lines. While it is on, its height does not change from move to move, except for advice on a swap. While it is off it
 * is one row, which says what is known of the position.
 */
final class EnginePane extends VBox {
    /** The speed of a search's first few nodes says only how long it took to start. */
    private static final int FEWEST_TO_TIME = 100;

    private final Workbench bench;
    private final AnalysisViewModel model;
    private final Label state = Controls.label("", "engine-state");
    private final Label speed = Controls.label("", "hint");
    private final Label idle = Controls.prose("", "hint");
    private final Label meaning = Controls.label("", "hint");
    private final Label lockedOn = Controls.label("", "engine-lock");
    private final VBox rows = new VBox();

    /** @param menu the engine's name, with the other engines and the rarer actions */
    EnginePane(
            Workbench bench,
            AnalysisViewModel model,
            PreviewViewModel preview,
            SwapAdviceViewModel advice,
            Node menu,
            List<Node> tools,
            Node failureButtons) {
        this.bench = bench;
        this.model = model;
        getStyleClass().add("engine-pane");
        ToggleSwitch power = new ToggleSwitch();
        power.setAccessibleText("Engine on or off");
        power.selectedProperty().bindBidirectional(bench.engine().on());
        power.disableProperty().bind(bench.workspace().hintBan().isNotEmpty());
        power.setMinWidth(USE_PREF_SIZE);
        ActionControls.shownWhen(bench.workspace().mode().map(TabMode.Studying.class::isInstance), power);
        YieldingRow header = Controls.styled(
                new YieldingRow(power, ActionControls.shownWhen(model.running(), menu), state, speed, new Spacer()),
                "pane-header");
        header.setExtras(speed);
        header.getChildren().addAll(tools);
        Controls.tip(state, state.textProperty());

        idle.setId("engine-idle");
        lockedOn.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(lockedOn, Priority.ALWAYS);
        HBox lock = Controls.styled(
                new HBox(
                        lockedOn,
                        ActionControls.button(
                                Action.of("Go to the engine's position", model.focus()::goBack), "Go there")),
                "engine-locked");
        Label notice = Controls.remark(model.notice(), "engine-notice");
        Label swap = Controls.remark(advice.text(), "engine-advice");
        VBox body = new VBox(
                ActionControls.shownWhen(lockedOn.textProperty().isNotEmpty(), lock),
                new StackPane(idle, rows),
                legend(),
                ActionControls.shownWhen(bench.board().hintsHidden().map(hidden -> !hidden), new VBox(swap)),
                notice);
        Label cause = Controls.prose(model.idleReason());
        HBox.setHgrow(cause, Priority.ALWAYS);
        cause.setMaxWidth(Double.MAX_VALUE);
        getChildren()
                .addAll(
                        header,
                        ActionControls.shownWhen(
                                model.running().and(model.failed().not()), body),
                        ActionControls.shownWhen(
                                model.failed(), Controls.styled(new HBox(cause, failureButtons), "engine-failure")));
        setMinHeight(USE_PREF_SIZE);

        model.lines().subscribe(count -> {
            rows.getChildren()
                    .setAll(IntStream.range(0, count.intValue())
                            .mapToObj(index -> new CandidateRow(index, bench, model, preview))
                            .toList());
            refresh();
        });
        Stream.<ObservableValue<?>>of(
                        model.analysis(),
                        model.idleReason(),
                        model.waiting(),
                        model.running(),
                        model.focus().threat(),
                        model.focus().locked(),
                        bench.workspace().place(),
                        bench.workspace().notation(),
                        bench.engine().known().changes(),
                        bench.board().previewed(),
                        bench.board().hintsHidden())
                .forEach(value -> value.subscribe((was, now) -> refresh()));
    }

    private Node legend() {
        HBox keys = Controls.styled(new HBox(), "keys");
        YieldingRow legend = Controls.styled(new YieldingRow(meaning, new Spacer(), keys), "candidate-legend");
        legend.setExtras(keys);
        List.of(List.of("best", "0"), List.of("close", "1"), List.of("worse", "2", "3", "4"), List.of("loses", "lost"))
                .forEach(key -> {
                    HBox swatches = new HBox(1);
                    key.stream()
                            .skip(1)
                            .forEach(grade -> swatches.getChildren()
                                    .add(Controls.styled(new Region(), "swatch", "grade-" + grade)));
                    Label label = Controls.label(key.get(0), "hint");
                    label.setGraphic(swatches);
                    label.setMinWidth(USE_PREF_SIZE);
                    ActionControls.shownWhen(bench.board().showsPlace(), label);
                    keys.getChildren().add(label);
                });
        return legend;
    }

    private void refresh() {
        boolean hidden = bench.board().hintsHidden().get();
        Place place = model.focus().place();
        Position position = model.focus().current().get().position();
        state.setText(model.running().get() ? effort(position) : known(position, hidden));
        speed.setText(model.analysis()
                .get()
                .filter(analysis -> analysis.nodes() >= FEWEST_TO_TIME)
                .map(Analysis::nodesPerSecond)
                .filter(nodes ->
                        nodes > 0 && model.running().get() && !model.waiting().get())
                .map(nodes -> Amounts.brief(nodes) + "/s")
                .orElse(""));
        idle.setText(
                hidden
                        ? "Hints are hidden. The View menu shows them again."
                        : model.candidates().isEmpty() ? model.idleReason().get() : "");
        lockedOn.setText(model.focus().isAway() ? "Locked " + whereIs(place) : "");
        meaning.setText(bench.board()
                .previewed()
                .get()
                .filter(shown -> shown.line().size() > 1)
                .map(shown ->
                        "Move " + shown.shown() + " of " + shown.line().size() + ". The wheel steps through the line.")
                .orElse(bench.engine().scores().meaning(position)));
        rows.getChildren()
                .forEach(row ->
                        ((CandidateRow) row).refresh(hidden || !model.running().get()));
    }

    private String whereIs(Place place) {
        Notation notation = bench.workspace().notation().get();
        String move = place.node().step() instanceof Step.Play play
                ? "after " + notation.label(place.rules(), place.number()) + " " + notation.name(play.move())
                : "at the start";
        return move
                + (place.study() == bench.workspace().study()
                        ? ""
                        : " in " + place.study().title().get());
    }

    private String effort(Position position) {
        if (model.focus().threat().get()) {
            return position.rules().nameOf(position.toMove()) + " threatens";
        }
        if (model.waiting().get()) {
            return "waiting";
        }
        return model.analysis()
                .get()
                .map(EnginePane::depthOf)
                .orElse(model.idleReason().get().isEmpty() ? "thinking…" : "");
    }

    private String known(Position position, boolean hidden) {
        return bench.engine()
                .known()
                .valueOf(position)
                .filter(value -> !hidden)
                .map(value -> Phrases.facts(
                        value.inWords(),
                        bench.workspace()
                                .notation()
                                .get()
                                .renamed(Phrases.spaced(position.turn()
                                        .movesOf(value.known().best().line()))),
                        value.proofOrClaim() == null ? depthOf(value.known().analysis()) : ""))
                .orElse(model.idleReason().get());
    }

    private static String depthOf(Analysis analysis) {
        if (analysis.position().rules().isScored()) {
            return analysis.nodes() == 0 ? "" : Amounts.brief(analysis.nodes()) + " visits";
        }
        return analysis.depth() == 0 ? "" : "depth " + analysis.depth();
    }
}
