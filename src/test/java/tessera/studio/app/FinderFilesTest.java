package tessera.studio.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.glass.ui.Application;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FinderFilesTest {
    private final List<Object> heard = new ArrayList<>();
    private final FinderFiles finder = new FinderFiles(new Application.EventHandler() {
        @Override
        public void handleQuitAction(Application glass, long time) {
            heard.add("quit");
        }
    });

    @Test
    void filesWaitForTheWindowAndQuittingStillWorks() {
        finder.handleOpenFilesAction(null, 0, new String[] {"first.sgf"});
        finder.passTo(heard::add);
        finder.handleOpenFilesAction(null, 0, new String[] {"second.sgf"});
        finder.handleQuitAction(null, 0);

        assertThat(heard).containsExactly(List.of(Path.of("first.sgf")), List.of(Path.of("second.sgf")), "quit");
    }
}
