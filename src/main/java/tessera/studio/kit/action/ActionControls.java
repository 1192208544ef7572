package tessera.studio.kit.action;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.NotificationPane;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import tessera.studio.kit.control.Controls;

/** Makes menus and buttons that show an action and follow its state. */
public final class ActionControls {
    private ActionControls() {}

    public static List<MenuItem> items(List<Actions.Group> groups) {
        return items(groups, Action::run);
    }

    /** @param run is given each action that is picked */
    public static List<MenuItem> items(List<Actions.Group> groups, Consumer<Action> run) {
        List<MenuItem> items = new ArrayList<>();
        for (Actions.Group group : groups) {
            if (group.submenu().isEmpty()) {
                if (!items.isEmpty()) {
                    items.add(new SeparatorMenuItem());
                }
                group.actions().forEach(action -> items.add(item(action, run)));
            } else {
                items.add(submenu(group, run));
            }
        }
        return items;
    }

    public static MenuItem item(Action action) {
        return item(action, Action::run);
    }

    private static MenuItem item(Action action, Consumer<Action> run) {
        MenuItem item = action.selected().isPresent() ? checkItem(action, run) : new MenuItem();
        if (action.selected().isEmpty()) {
            item.setOnAction(event -> run.accept(action));
            action.icon().ifPresent(icon -> item.setGraphic(new FontIcon(icon)));
        }
        item.setMnemonicParsing(false);
        item.setText(action.title());
        item.disableProperty().bind(action.enabled().map(enabled -> !enabled));
        item.acceleratorProperty()
                .bind(action.keys()
                        .map(keys -> keys.isEmpty() ? null : keys.get(0).combination()));
        return item;
    }

    /** A button with the action's icon alone. */
    public static ButtonBase iconButton(Action action) {
        ButtonBase button = button(action, "");
        button.getStyleClass().add("icon-only");
        return button;
    }

    /** A quiet button, which stays lit while its action is on. */
    public static ButtonBase button(Action action, String text) {
        ButtonBase button = action.selected().isPresent() ? toggleButton(action) : new Button();
        button.setText(text);
        button.setMnemonicParsing(false);
        button.getStyleClass().add("tool");
        action.icon().ifPresent(icon -> button.setGraphic(new FontIcon(icon)));
        button.setOnAction(event -> action.run());
        button.disableProperty().bind(action.enabled().map(enabled -> !enabled));
        button.setAccessibleText(action.title());
        Controls.tip(button, action.withKey(action.title()));
        button.setMinWidth(Region.USE_PREF_SIZE);
        return button;
    }

    public static Label keyCap(String key) {
        Label cap = Controls.label(key, "key-cap");
        cap.setMinWidth(Region.USE_PREF_SIZE);
        return cap;
    }

    /** Lets a node take up room only while the condition holds. */
    public static <T extends javafx.scene.Node> T shownWhen(ObservableValue<Boolean> condition, T node) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(node.visibleProperty());
        return node;
    }

    private static ToggleButton toggleButton(Action action) {
        ToggleButton button = new ToggleButton() {
            /** The action decides what is selected, not the click. */
            @Override
            public void fire() {
                action.run();
            }
        };
        button.selectedProperty().bind(action.selected().orElseThrow());
        return button;
    }

    private static MenuItem checkItem(Action action, Consumer<Action> run) {
        ObservableValue<Boolean> selected = action.selected().orElseThrow();
        CheckMenuItem item = new CheckMenuItem();
        selected.subscribe(item::setSelected);
        item.setOnAction(event -> {
            run.accept(action);
            item.setSelected(selected.getValue());
        });
        return item;
    }

    private static Menu submenu(Actions.Group group, Consumer<Action> run) {
        Menu menu = new Menu(group.submenu());
        Runnable fill = () -> {
            menu.getItems()
                    .setAll(group.actions().stream()
                            .map(action -> item(action, run))
                            .toList());
            menu.setDisable(group.actions().isEmpty());
        };
        group.actions().subscribe(fill);
        fill.run();
        return menu;
    }

    /** A strip across the window, which is there while it has something to say. It is made when it first has. */
    public static Region notice(ObservableValue<String> text, Ikon icon, Action... actions) {
        StackPane place = shownWhen(text.map(words -> !words.isEmpty()), new StackPane());
        place.visibleProperty().subscribe(shown -> {
            if (shown && place.getChildren().isEmpty()) {
                NotificationPane strip = new NotificationPane(Controls.styled(new Region(), "notice-room"));
                strip.setGraphic(new FontIcon(icon));
                strip.setCloseButtonVisible(false);
                for (Action action : actions) {
                    strip.getActions()
                            .add(new org.controlsfx.control.action.Action(action.title(), event -> action.run()));
                }
                strip.textProperty().bind(text);
                // Told to show before it has a skin, it would stay blank.
                strip.skinProperty().subscribe((none, skin) -> Platform.runLater(strip::show));
                place.getChildren().add(strip);
            }
        });
        return place;
    }
}
