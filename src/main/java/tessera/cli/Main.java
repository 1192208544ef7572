package tessera.cli;

import java.awt.GraphicsEnvironment;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JOptionPane;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import tessera.cli.output.Exit;
import tessera.cli.output.Terminal;
import tessera.store.DatabaseException;
import tessera.store.LogFile;
import tessera.store.UserFolders;
import tessera.studio.app.Studio;
import tessera.text.Failures;
import tessera.text.Phrases;
import tessera.text.UserException;

/** Starts the studio, or runs one command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Java's own classes fail to load in a working folder whose name the locale cannot spell.
        if (System.getProperty("user.dir").indexOf('\uFFFD') >= 0) {
            System.err.println("error: this folder's name needs a UTF-8 locale, such as LC_ALL=C.UTF-8");
            System.exit(Exit.FAILED);
        }
        LogFile.install();
        Thread.setDefaultUncaughtExceptionHandler((thread, fault) -> System.err.println("error: " + logged(fault)));
        OptionalInt relaunched = Relaunch.ifNeeded(args);
        System.exit(relaunched.isPresent() ? relaunched.getAsInt() : run(Terminal.ofProcess(), Main::openStudio, args));
    }

    /** Runs a command line and returns its exit code. A fault's stack trace goes to the log alone. */
    static int run(Terminal terminal, Consumer<List<Path>> studio, String... args) {
        try {
            int exit = namesOnlyFiles(args) ? open(studio, args) : execute(terminal, studio, args);
            if (exit != Exit.FAILED) {
                terminal.flush();
            }
            return exit;
        } catch (RuntimeException problem) {
            return failed(terminal, problem);
        } catch (OutOfMemoryError full) {
            return failed(terminal, new UserException("there is not enough memory for this; give Java more with -Xmx"));
        } catch (Error fault) {
            return failed(terminal, fault);
        } finally {
            terminal.finish();
        }
    }

    /** The window does not wait for a parser that would have nothing to do. */
    private static boolean namesOnlyFiles(String... args) {
        for (String word : args) {
            if (word.startsWith("-") || word.indexOf('\uFFFD') >= 0 || !new File(word).isFile()) {
                return false;
            }
        }
        return Subcommand.of(args) == null;
    }

    private static int open(Consumer<List<Path>> studio, String... files) {
        studio.accept(Stream.of(files).map(Path::of).toList());
        return Exit.DONE;
    }

    private static int execute(Terminal terminal, Consumer<List<Path>> studio, String... args) {
        return RootCommand.parserFor(terminal, studio, args)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setParameterExceptionHandler((problem, given) -> badUsage(terminal, problem))
                .setExecutionExceptionHandler((problem, command, parsed) -> failed(terminal, problem))
                .execute(args);
    }

    private static void openStudio(List<Path> files) {
        Optional<String> mismatch = JarSystem.mismatch();
        if (mismatch.isPresent()) {
            tellWhoeverClicked(mismatch.get());
            throw new UserException(mismatch.get());
        }
        try {
            Studio.launch(files);
        } catch (UnsupportedOperationException noDisplay) {
            throw new UserException(
                    "the window cannot open (" + noDisplay.getMessage() + "); the commands in --help need no display");
        }
    }

    /** On Windows and macOS a jar is mostly started by a double click, and nobody would see its standard error. */
    private static void tellWhoeverClicked(String problem) {
        if (System.console() == null
                && !System.getProperty("os.name").equals("Linux")
                && !GraphicsEnvironment.isHeadless()) {
            JOptionPane.showMessageDialog(
                    null, Phrases.capitalised(problem) + ".", "Tessera", JOptionPane.ERROR_MESSAGE);
        }
    }

    private static int badUsage(Terminal terminal, ParameterException problem) {
        terminal.error(String.valueOf(problem.getMessage()).replaceFirst("^Error: ", ""));
        UnmatchedArgumentException.printSuggestions(problem, terminal.err());
        String command = problem.getCommandLine().getCommandSpec().qualifiedName();
        terminal.err().println("See '" + command + " --help'.");
        return Exit.FAILED;
    }

    private static int failed(Terminal terminal, Throwable problem) {
        terminal.error(Failures.isFault(problem) ? logged(problem) : Failures.placeAndCause(problem));
        if (problem instanceof DatabaseException database && database.isDamaged()) {
            terminal.err().println("What is readable can be saved: see 'tessera rescue --help'.");
        }
        return Exit.FAILED;
    }

    /** The logger is fetched here, so that a command that goes well never starts it. */
    private static String logged(Throwable fault) {
        LoggerFactory.getLogger(Main.class).error("an unexpected fault", fault);
        return "internal error: " + fault + "; the details are in " + new LogFile(UserFolders.ofThisUser()).file();
    }
}
