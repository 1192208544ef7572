package tessera.studio.core.shell;

import atlantafx.base.controls.Spacer;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import tessera.studio.kit.action.Action;
import tessera.studio.kit.action.ActionControls;
import tessera.studio.kit.action.Actions;
import tessera.studio.kit.action.Topic;
import tessera.studio.kit.control.Controls;

/** The menus, and at the far end the few buttons that are always wanted. */
final class TopBar extends HBox {
    private final MenuBar menus = new MenuBar();
    private final Map<Topic, Menu> byTopic = new EnumMap<>(Topic.class);
    private final HBox tools = Controls.styled(new HBox(), "tools");

    TopBar() {
        getChildren().addAll(menus, new Spacer(), tools);
        getStyleClass().add("top-bar");
        menus.setMinWidth(USE_PREF_SIZE);
        setMinWidth(0);
        Stream.of(Topic.values())
                .filter(topic -> topic.menu() == topic)
                .forEach(topic -> byTopic.put(topic, new Menu(topic.title())));
        menus.getMenus().addAll(byTopic.values());
    }

    void addTools(Node... controls) {
        tools.getChildren().addAll(controls);
    }

    /** @param run is given each action that is picked */
    void buildMenus(Actions actions, Consumer<Action> run) {
        byTopic.forEach((topic, menu) -> {
            Set<Topic> placed = EnumSet.noneOf(Topic.class);
            boolean afterTopic = false;
            for (Actions.Group group : actions.groupsUnder(topic)) {
                boolean own = group.topic() == topic;
                if (own || placed.add(group.topic())) {
                    if (!menu.getItems().isEmpty()
                            && (own ? afterTopic || group.submenu().isEmpty() : !afterTopic)) {
                        menu.getItems().add(new SeparatorMenuItem());
                    }
                    menu.getItems()
                            .addAll(
                                    own
                                            ? ActionControls.items(List.of(group), run)
                                            : List.of(submenu(actions, group.topic(), run)));
                    afterTopic = !own;
                }
            }
        });
    }

    private static Menu submenu(Actions actions, Topic topic, Consumer<Action> run) {
        Menu submenu = new Menu(topic.title());
        submenu.getItems().setAll(ActionControls.items(actions.groupsOf(topic), run));
        return submenu;
    }
}
