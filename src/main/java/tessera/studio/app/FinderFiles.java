package tessera.studio.app;

import com.sun.glass.ui.Application;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The files that macOS asks to open. It sends them as an event and never as arguments, and JavaFX has no public way to
 * hear it. The event that started the program comes before the window, so its files wait here.
 */
final class FinderFiles extends Application.EventHandler {
    private final Application.EventHandler usual;
    private final List<Path> waiting = new ArrayList<>();
    private Consumer<List<Path>> receiver = waiting::addAll;

    FinderFiles(Application.EventHandler usual) {
        this.usual = usual;
    }

    /** Call it as the toolkit starts, on its thread: macOS sends the first event just after that. */
    static void install() {
        Application glass = Application.GetApplication();
        glass.setEventHandler(new FinderFiles(glass.getEventHandler()));
    }

    /** Does nothing unless it was installed. */
    static void listen(Consumer<List<Path>> receiver) {
        if (Application.GetApplication().getEventHandler() instanceof FinderFiles finder) {
            finder.passTo(receiver);
        }
    }

    void passTo(Consumer<List<Path>> window) {
        receiver = window;
        if (!waiting.isEmpty()) {
            window.accept(List.copyOf(waiting));
        }
    }

    @Override
    public void handleOpenFilesAction(Application glass, long time, String[] files) {
        receiver.accept(Stream.of(files).map(Path::of).toList());
    }

    @Override
    public void handleQuitAction(Application glass, long time) {
        usual.handleQuitAction(glass, time);
    }

    @Override
    public boolean handleThemeChanged(String theme) {
        return usual.handleThemeChanged(theme);
    }
}
