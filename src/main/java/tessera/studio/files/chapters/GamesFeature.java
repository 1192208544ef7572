package tessera.studio.files.chapters;

import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.StackPane;
import tessera.studio.core.shell.Workbench;
import tessera.studio.core.study.WorkspaceViewModel;
import tessera.studio.kit.action.Action;
import tessera.studio.kit.action.Actions;
import tessera.studio.kit.action.Topic;

/** Lists a study's chapters, or a collection's games, to the left of the board. */
public final class GamesFeature {
    private GamesFeature() {}

    public static GamesViewModel install(Workbench bench) {
        WorkspaceViewModel workspace = bench.workspace();
        GamesViewModel model = new GamesViewModel(workspace, bench.background());
        Actions.Group edits = ChapterActions.install(bench);
        StackPane holder = new StackPane();
        holder.setVisible(false);
        holder.visibleProperty().subscribe(shown -> {
            if (shown && holder.getChildren().isEmpty()) {
                holder.getChildren()
                        .add(new GamesView(
                                model, workspace, edits, bench.frame().board()::requestFocus));
            }
        });
        BooleanProperty wanted = new SimpleBooleanProperty(true);
        ObservableValue<Boolean> collection =
                workspace.when(place -> place.study().games().size() > 1);
        bench.frame()
                .study()
                .setSidebar(
                        Bindings.createBooleanBinding(() -> collection.getValue() && wanted.get(), wanted, collection),
                        holder);
        bench.actions()
                .add(
                        Topic.COLLECTION,
                        Action.toggle("Game list", wanted).key("G").enabledWhen(collection),
                        Action.of("Filter games", () -> {
                                    wanted.set(true);
                                    Platform.runLater(() ->
                                            holder.getChildren().forEach(view -> ((GamesView) view).focusFilter()));
                                })
                                .key("Shortcut+F")
                                .enabledWhen(collection),
                        Action.of("Next game", () -> model.showNeighbour(1))
                                .key("Page Down")
                                .enabledWhen(collection),
                        Action.of("Previous game", () -> model.showNeighbour(-1))
                                .key("Page Up")
                                .enabledWhen(collection));
        return model;
    }
}
