package tessera.studio.kit.control;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Plain controls, made in one line. */
public final class Controls {
    private Controls() {}

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    public static Label label(String text, String... styleClasses) {
        return styled(new Label(text), styleClasses);
    }

    /** Words that take as many lines as they need. */
    public static Label prose(String text, String... styleClasses) {
        Label label = label(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Label prose(ObservableValue<String> text, String... styleClasses) {
        Label label = prose("", styleClasses);
        label.textProperty().bind(text);
        return label;
    }

    public static Button button(String text, Runnable effect, String... styleClasses) {
        Button button = styled(new Button(text), styleClasses);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(event -> effect.run());
        return button;
    }

    public static Button button(String text, ObservableValue<Boolean> enabled, Runnable effect) {
        Button button = button(text, effect);
        button.disableProperty().bind(enabled.map(on -> !on));
        return button;
    }

    public static CheckBox check(String title, BooleanProperty state) {
        CheckBox box = new CheckBox(title);
        box.selectedProperty().bindBidirectional(state);
        return box;
    }

    public static TextField field(String id, String name, String prompt, StringProperty text) {
        TextField field = new TextField();
        field.setId(id);
        field.setAccessibleText(name);
        field.setPromptText(prompt);
        field.textProperty().bindBidirectional(text);
        return field;
    }

    public static <T> ChoiceBox<T> choice(String name, List<T> items, Function<T, String> title) {
        ChoiceBox<T> box = new ChoiceBox<>(FXCollections.observableArrayList(items));
        box.setAccessibleText(name);
        box.setConverter(titles(title));
        return box;
    }

    /** Names the items of a box that is chosen from, and never typed into. */
    public static <T> StringConverter<T> titles(Function<T, String> title) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : title.apply(item);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException("this box is not typed into");
            }
        };
    }

    public static HBox row(Node... parts) {
        return styled(new HBox(parts), "row");
    }

    /** A row of a name and a control that takes the rest of the width. */
    public static HBox named(String name, Node control) {
        HBox.setHgrow(control, Priority.ALWAYS);
        return row(label(name, "field-name"), control);
    }

    /**
     * Whether a node is on the screen, and so worth keeping up to date. The node keeps whoever subscribes to this alive.
     * It would hold the binding of {@code isNotNull()} only weakly, and that falls silent once it is collected.
     */
    public static ObservableValue<Boolean> isShown(Node node) {
        return node.sceneProperty().map(scene -> true).orElse(false);
    }

    /** Small print that takes no room while it is empty. */
    public static Label remark(ObservableValue<String> text, String styleClass) {
        Label label = prose(text, "hint", styleClass);
        label.visibleProperty().bind(label.textProperty().isNotEmpty());
        label.managedProperty().bind(label.visibleProperty());
        return label;
    }

    /** Buttons that share a row's width equally. */
    public static HBox across(Button... buttons) {
        for (Button button : buttons) {
            button.setPrefWidth(1);
            button.setMinWidth(0);
            button.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(button, Priority.ALWAYS);
        }
        return row(buttons);
    }

    /** Gives the node a tooltip once the pointer comes to it. Each is a window, and dozens of them slow the start. */
    public static void tip(Node node, ObservableValue<String> text) {
        node.getProperties().put(Tooltip.class, text);
        node.addEventFilter(MouseEvent.MOUSE_ENTERED, event -> {
            if (node.getProperties().remove(Tooltip.class, text)) {
                Tooltip tip = new Tooltip();
                tip.textProperty().bind(text);
                Tooltip.install(node, tip);
            }
        });
    }

    public static void tip(Node node, String text) {
        tip(node, new SimpleStringProperty(text));
    }

    /** Takes back a {@link #tip} that would only repeat the node's words. */
    public static void withoutTip(Node node) {
        node.getProperties().remove(Tooltip.class);
    }
}
