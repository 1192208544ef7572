package tessera.studio.core.shell;

import java.time.Duration;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Subscription;
import tessera.studio.kit.settings.Settings;
import tessera.studio.kit.task.Background;

/** Gives the window the size that it had last time, as far as the screen allows. */
public final class Placement {
    private static final Duration SETTLED = Duration.ofSeconds(5);
    private static final double FALLEN_BACK = 400;

    private Placement() {}

    public static Scene sceneFor(Stage stage, Parent root, Settings settings, Background background) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        DoubleProperty width = settings.measure("window.width", 1440, 900, 20_000);
        DoubleProperty height = settings.measure("window.height", 900, 560, 20_000);
        BooleanProperty maximised = settings.flag("window.maximised", false);
        // Without a size it would first be laid out, and the board drawn, at one that nobody sees.
        Scene scene =
                new Scene(root, Math.min(width.get(), screen.getWidth()), Math.min(height.get(), screen.getHeight()));
        stage.setScene(scene);
        Runnable place = () -> {
            stage.setWidth(Math.min(width.get(), screen.getWidth()));
            stage.setHeight(Math.min(height.get(), screen.getHeight()));
            stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
            stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 3);
        };
        place.run();
        // Under GTK a window that is opening can fall back to 200 pixels, or to its minimum size if it has one yet.
        Subscription guard = stage.widthProperty().subscribe((was, now) -> {
            if (now.doubleValue() < FALLEN_BACK) {
                background.onWindow(place);
            }
        });
        stage.setOnShown(event -> background.later(SETTLED, () -> {
            guard.unsubscribe();
            stage.setMinWidth(Math.min(960, screen.getWidth()));
            stage.setMinHeight(Math.min(560, screen.getHeight()));
        }));
        stage.setMaximized(maximised.get());
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            maximised.set(stage.isMaximized());
            if (!stage.isMaximized() && !stage.isFullScreen()) {
                width.set(stage.getWidth());
                height.set(stage.getHeight());
            }
        });
        return scene;
    }
}
