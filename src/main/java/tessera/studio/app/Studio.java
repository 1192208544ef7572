package tessera.studio.app;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.logging.Logger;
import javafx.animation.AnimationTimer;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import tessera.engine.Engine;
import tessera.engine.Resources;
import tessera.engine.builtin.BuiltInEngine;
import tessera.store.UserFolders;
import tessera.studio.core.shell.Page;
import tessera.studio.kit.prompt.SystemFilePicker;

/** Opens the studio. It is no {@code Application} itself, so that it also starts from a plain class path. */
public final class Studio {
    /** Held here because a logger that nobody holds is collected, and its filter with it. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private Studio() {}

    /** Returns when the window has been closed, or when a studio that is running already has taken the files. */
    public static void launch(List<Path> files) {
        try (SingleInstance instance = new SingleInstance(UserFolders.ofThisUser())) {
            if (instance.claimOrHandOver(files, PATIENCE)) {
                openWindow(files);
            }
        }
    }

    private static void openWindow(List<Path> files) {
        tuneRendering();
        // One jar can hold JavaFX only on the class path. It works there, and a player can do nothing about it.
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        Thread.UncaughtExceptionHandler withoutWindow = Thread.getDefaultUncaughtExceptionHandler();
        try {
            if (System.getProperty("os.name").startsWith("Mac")) {
                Platform.startup(FinderFiles::install);
            }
            Application.launch(
                    Start.class,
                    files.stream().map(file -> file.toAbsolutePath().toString()).toArray(String[]::new));
        } finally {
            Thread.setDefaultUncaughtExceptionHandler(withoutWindow);
        }
    }

    /** A move changes many small, scattered things. With the usual 6 regions they merge into most of the window. */
    public static void tuneRendering() {
        System.getProperties().putIfAbsent("prism.dirtyregioncount", "15");
    }

    /** Public because JavaFX makes it by reflection. */
    public static final class Start extends Application {
        private static final int LONGEST_START_SECONDS = 5;

        /** Has the window close by itself. The package's build watches such a run, to learn what a start needs. */
        private static final String REHEARSAL = "tessera.rehearsal";

        private static final Duration REHEARSAL_TIME = Duration.ofSeconds(2);

        private final CompletableFuture<Boolean> firstFrame = new CompletableFuture<>();
        private @Nullable StudioWindow window;

        @Override
        public void start(Stage stage) {
            window = new StudioWindow(
                    stage, UserFolders.ofThisUser(), this::engineOnceDrawn, new SystemFilePicker(stage));
            Thread.setDefaultUncaughtExceptionHandler(window::report);
            StudioWindow shown = window;
            afterFirstFrame(() -> {
                stage.getIcons().add(new Image("/tessera/studio/icon.png"));
                shown.fillMenus();
                firstFrame.complete(true);
                if (Boolean.getBoolean(REHEARSAL)) {
                    shown.bench()
                            .background()
                            .later(REHEARSAL_TIME, () -> shown.bench().pages().show(Page.PRACTICE));
                    shown.bench().background().later(REHEARSAL_TIME.multipliedBy(2), stage::hide);
                }
            });
            window.showBare(getParameters().getRaw().stream().map(Path::of).toList());
            if (getParameters().getRaw().isEmpty()) {
                window.greetNewcomer();
            }
            new SingleInstance(UserFolders.ofThisUser()).listen(window.bench().background(), window::comeForward);
            FinderFiles.listen(window::comeForward);
        }

        /** A cold search keeps a core and the JIT compiler busy, and the window needs both to come up. */
        private Engine engineOnceDrawn(Resources resources) {
            firstFrame
                    .completeOnTimeout(false, LONGEST_START_SECONDS, TimeUnit.SECONDS)
                    .join();
            return new BuiltInEngine(resources);
        }

        private static void afterFirstFrame(Runnable task) {
            new AnimationTimer() {
                private boolean drawn;

                @Override
                public void handle(long now) {
                    if (drawn) {
                        stop();
                        task.run();
                    }
                    drawn = true;
                }
            }.start();
        }

        @Override
        public void stop() {
            if (window != null) {
                window.close();
            }
        }
    }
}
