package tessera.cli;

import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tessera.Scratch;
import tessera.store.UserFolders;

/**
 * Times two programs from outside and in turn, as a player starts them. The arguments are a command, such as
 * {@code tessera} or {@code java -jar target/tessera.jar}, then {@code beside} and an earlier release's command. It needs
 * a display of its own, on which nothing else changes.
 */
public final class StartBenchmark {
    private static final int RUNS = Integer.getInteger("runs", 5);

    /** Long enough for release 0.1.0 to make its archive of classes. */
    private static final Duration SETTLING = Duration.ofSeconds(Integer.getInteger("settle", 30));

    /** A window's frame and blank background have fewer colours across the screen than a drawn board. */
    private static final int COLOURS_OF_A_BOARD = 20;

    private interface Trial {
        double seconds(StartBenchmark program) throws Exception;
    }

    private final List<String> command;
    private final Path usedHome;
    private final Robot screen = new Robot();
    private final Dimension size = Toolkit.getDefaultToolkit().getScreenSize();
    private final Rectangle row = new Rectangle(0, size.height / 2, size.width, 1);

    private StartBenchmark(List<String> command, Path usedHome) throws AWTException {
        this.command = command;
        this.usedHome = usedHome;
    }

    public static void main(String[] args) throws Exception {
        System.setProperty("awt.robot.gtk", "false");
        List<String> words = List.of(args);
        int split = words.indexOf("beside");
        try (Scratch ourHome = Scratch.create();
                Scratch theirHome = Scratch.create()) {
            StartBenchmark ours = new StartBenchmark(words.subList(0, split), ourHome.folder());
            StartBenchmark theirs = new StartBenchmark(words.subList(split + 1, args.length), theirHome.folder());
            compare("analyse --time 0.1", ours, theirs, StartBenchmark::analyse);
            compare("the first start", ours, theirs, program -> program.openWindow(null));
            ours.useOnce();
            theirs.useOnce();
            compare("later starts", ours, theirs, program -> program.openWindow(program.usedHome.resolve("cache")));
        }
    }

    private static void compare(String title, StartBenchmark ours, StartBenchmark theirs, Trial trial)
            throws Exception {
        double[] ourTimes = new double[RUNS];
        double[] theirTimes = new double[RUNS];
        for (int i = 0; i < RUNS; i++) {
            ourTimes[i] = trial.seconds(ours);
            theirTimes[i] = trial.seconds(theirs);
        }
        Arrays.sort(ourTimes);
        Arrays.sort(theirTimes);
        double our = ourTimes[RUNS / 2];
        double their = theirTimes[RUNS / 2];
        System.out.printf(Locale.ROOT, "%s: %.2f s beside %.2f s, %.2f of the time%n", title, our, their, our / their);
    }

    private double analyse() throws Exception {
        try (Scratch home = Scratch.create()) {
            long start = System.nanoTime();
            if (start(home.folder(), "analyse", "--moves", "K10 L9 N10", "--time", "0.1")
                            .waitFor()
                    != 0) {
                throw new IllegalStateException("analyse failed");
            }
            return (System.nanoTime() - start) / 1e9;
        }
    }

    private double openWindow(@Nullable Path cache) throws Exception {
        try (Scratch home = Scratch.create()) {
            if (cache != null) {
                Files.createSymbolicLink(home.folder().resolve("cache"), Files.createDirectories(cache));
            }
            String game = game(home.folder());
            awaitBoard(false);
            long start = System.nanoTime();
            Process studio = start(home.folder(), game);
            try {
                awaitBoard(true);
                return (System.nanoTime() - start) / 1e9;
            } finally {
                end(studio, ProcessHandle::destroyForcibly);
            }
        }
    }

    /** Leaves in the cache whatever a first use does. */
    private void useOnce() throws Exception {
        Files.writeString(usedHome.resolve("settings.json"), "{\"engine.on\": false}");
        awaitBoard(false);
        Process studio = start(usedHome, game(usedHome));
        try {
            awaitBoard(true);
            Thread.sleep(SETTLING.toMillis());
        } finally {
            end(studio, ProcessHandle::destroy);
        }
    }

    private static String game(Path home) throws IOException {
        return Files.writeString(home.resolve("game.txt"), "K10 L9 N10 M10 L11 K8 J7 N11 O12 M12")
                .toString();
    }

    private Process start(Path home, String... args) throws IOException {
        List<String> words = new ArrayList<>(command);
        words.addAll(List.of(args));
        ProcessBuilder builder =
                new ProcessBuilder(words).redirectOutput(Redirect.DISCARD).redirectError(Redirect.DISCARD);
        builder.environment().put(UserFolders.HOME_VARIABLE, home.toString());
        return builder.start();
    }

    private void awaitBoard(boolean shown) throws InterruptedException {
        long deadline = System.nanoTime() + Duration.ofMinutes(1).toNanos();
        while (showsBoard() != shown) {
            if (System.nanoTime() - deadline > 0) {
                throw new IllegalStateException(shown ? "no board came" : "the screen is not blank");
            }
            Thread.sleep(20);
        }
    }

    private boolean showsBoard() {
        int[] pixels = screen.createScreenCapture(row).getRGB(0, 0, row.width, 1, null, 0, row.width);
        return Arrays.stream(pixels).distinct().count() >= COLOURS_OF_A_BOARD;
    }

    /** The jar starts a second JVM, which must end too. */
    private static void end(Process process, Consumer<ProcessHandle> how) {
        for (ProcessHandle member : Stream.concat(process.descendants(), Stream.of(process.toHandle()))
                .toList()) {
            how.accept(member);
            member.onExit().join();
        }
    }
}
