package tessera.studio.app.help;

import atlantafx.base.controls.Spacer;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tessera.studio.core.shell.LargeSheet;
import tessera.studio.core.shell.Workbench;
import tessera.studio.kit.action.Action;
import tessera.studio.kit.action.ActionControls;
import tessera.studio.kit.action.Topic;
import tessera.studio.kit.control.Controls;

/** The help, as a sheet over the window. */
final class HelpView extends LargeSheet {
    private static final int KEY_COLUMNS = 3;

    private final Workbench bench;

    HelpView(Workbench bench, Action changeKeys) {
        super(bench.frame(), "Help", 1080, 740);
        this.bench = bench;
        addSection("Guide", () -> scrolled(guide()));
        addSection(
                "Rules",
                () -> new RulesView(bench.background(), bench.workspace().here().rules()));
        addSection(
                "Keys",
                () -> scrolled(new VBox(Controls.styled(Controls.row(link(changeKeys)), "help-tools"), keys())));
        addSection("About", () -> scrolled(new AboutView(bench.folders())));
    }

    private Region guide() {
        GridPane tasks = Controls.styled(new GridPane(), "help-page");
        for (int i = 0; i < Guide.TASKS.size(); i++) {
            Guide task = Guide.TASKS.get(i);
            FlowPane links = Controls.styled(new FlowPane(), "help-links");
            bench.actions()
                    .all()
                    .filter(action -> task.actions().contains(action.title()))
                    .sorted(Comparator.comparingInt(action -> task.actions().indexOf(action.title())))
                    .forEach(action -> links.getChildren().add(link(action)));
            VBox section = section(task.title(), task.text());
            section.getChildren().add(links);
            tasks.add(section, i % 2, i / 2);
        }
        ColumnConstraints half = new ColumnConstraints();
        half.setPercentWidth(50);
        tasks.getColumnConstraints().addAll(half, half);
        return tasks;
    }

    private Node link(Action action) {
        ButtonBase button = ActionControls.button(
                Action.of(action.title(), () -> {
                            close();
                            bench.pages().run(action);
                        })
                        .enabledWhen(action.enabled()),
                action.title());
        if (!action.keyText().isEmpty()) {
            button.setGraphic(ActionControls.keyCap(action.keyText()));
            button.setContentDisplay(ContentDisplay.RIGHT);
        }
        Controls.withoutTip(button);
        return Controls.styled(button, "link");
    }

    private Region keys() {
        List<VBox> columns = Stream.generate(VBox::new).limit(KEY_COLUMNS).toList();
        for (Topic topic : Topic.values()) {
            List<HBox> rows = bench.actions().groupsOf(topic).stream()
                    .flatMap(group -> group.actions().stream())
                    .filter(action -> !action.keyText().isEmpty())
                    .map(action -> Controls.styled(
                            new HBox(
                                    Controls.prose(action.title()),
                                    new Spacer(),
                                    ActionControls.keyCap(action.keyText())),
                            "key-row"))
                    .toList();
            if (!rows.isEmpty()) {
                VBox shortest = Collections.min(
                        columns,
                        Comparator.comparingInt(column -> column.getChildren().size()));
                shortest.getChildren().add(Controls.label(topic.title(), "topic"));
                shortest.getChildren().addAll(rows);
            }
        }
        for (VBox column : columns) {
            column.setPrefWidth(1);
            HBox.setHgrow(column, Priority.ALWAYS);
        }
        return Controls.styled(new HBox(columns.toArray(Node[]::new)), "help-page", "help-keys");
    }

    static VBox section(String title, String text) {
        return new VBox(4, Controls.label(title, "topic"), Controls.prose(text, "help-text"));
    }

    static ScrollPane scrolled(Region content) {
        ScrollPane pane = Controls.styled(new ScrollPane(content), "page-scroll");
        pane.setFitToWidth(true);
        pane.setFocusTraversable(true);
        return pane;
    }
}
