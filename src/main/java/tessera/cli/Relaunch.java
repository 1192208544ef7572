package tessera.cli;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import tessera.cli.output.Exit;
import tessera.engine.line.eval.VectorModule;
import tessera.store.UserFolders;

/**
 * Runs the program again in a JVM with what a jar's manifest cannot ask for: the Vector API, which makes the engine
 * much faster, and for the window an archive of its classes. Every start waits for the decision, so that does
 * without lambdas and streams, whose first use is slow.
 */
final class Relaunch {
    private static final String PARENT = "tessera.parent";

    private static final String OPT_OUT = "tessera.norelaunch";
    private static final long WATCH_MILLIS = 1000;
    /** Until Java has compiled it, vector code is slower than plain code. A search this short is over by then. */
    private static final double BRIEF_SECONDS = 0.5;
    /** From this release on, Java can warn of the way in which JavaFX's rasteriser gets its memory. */
    private static final int WARNS_OF_UNSAFE = 23;

    private Relaunch() {}

    /** The second JVM's exit code, or nothing if this one is to do the work. */
    static OptionalInt ifNeeded(String... args) {
        Long parent = Long.getLong(PARENT);
        if (parent != null) {
            endWith(parent);
            return OptionalInt.empty();
        }
        if (!wantsVectorApi(args)) {
            VectorModule.forgo();
            return OptionalInt.empty();
        }
        // A command that could add it is started again all the same, for the flags that bound its memory.
        if (VectorModule.isPresent()
                || (VectorModule.isAddable() && opensWindow(args))
                || Boolean.getBoolean(OPT_OUT)
                || namesDescriptor(args)
                || (opensWindow(args) && JarSystem.mismatch().isPresent())) {
            return OptionalInt.empty();
        }
        List<String> flags = ManagementFactory.getRuntimeMXBean().getInputArguments();
        if (String.join(" ", flags).contains("-agentlib:jdwp")) {
            return OptionalInt.empty();
        }
        try {
            return OptionalInt.of(start(command(flags, args)).onExit().join().exitValue());
        } catch (IOException cannotStart) {
            return OptionalInt.empty();
        }
    }

    static boolean wantsVectorApi(String... args) {
        Subcommand verb = Subcommand.of(args);
        if (verb == null) {
            return opensWindow(args);
        }
        List<String> words = List.of(args);
        boolean onePosition = verb == Subcommand.ANALYSE || verb == Subcommand.SOLVE || verb == Subcommand.MOVE;
        return verb.searches()
                && !words.contains("--help")
                && !words.contains("-h")
                && !(onePosition && valueOf("--batch", args).isEmpty() && isBrief(valueOf("--time", args)));
    }

    private static boolean opensWindow(String... args) {
        return args.length == 0 || (Subcommand.of(args) == null && !args[0].startsWith("-"));
    }

    private static boolean isBrief(String seconds) {
        try {
            return Double.parseDouble(seconds) <= BRIEF_SECONDS;
        } catch (NumberFormatException notGiven) {
            return false;
        }
    }

    private static String valueOf(String flag, String... args) {
        for (int i = 0; i < args.length; i++) {
            if (args[i].equals(flag) && i + 1 < args.length) {
                return args[i + 1];
            }
            if (args[i].startsWith(flag.concat("="))) {
                return args[i].substring(flag.length() + 1);
            }
        }
        return "";
    }

    /** A child inherits no descriptors but the standard three, so it could not read a shell's {@code <(...)}. */
    private static boolean namesDescriptor(String... args) {
        String line = String.join(" ", args);
        return line.contains("/dev/fd/") || line.contains("/proc/self/fd/");
    }

    private static List<String> command(List<String> flags, String... args) {
        List<String> command = new ArrayList<>();
        Path programs = Path.of(System.getProperty("java.home"), "bin");
        // Started by a double click on Windows, java would open a console beside the window.
        boolean quiet =
                opensWindow(args) && programs.resolve("javaw.exe").toFile().exists();
        command.add(programs.resolve(quiet ? "javaw" : "java").toString());
        command.add("--enable-native-access=ALL-UNNAMED");
        // Its sampler wakes twenty times a second, even in an idle studio.
        command.add("-XX:-UsePerfData");
        if (Runtime.version().feature() >= WARNS_OF_UNSAFE) {
            command.add("--sun-misc-unsafe-memory-access=allow");
        }
        if (!VectorModule.isAddable()) {
            command.add("--add-modules=jdk.incubator.vector");
        }
        if (opensWindow(args)) {
            command.addAll(archiveFlags(flags, args));
        } else if (!choosesMemory(flags)) {
            // Left to itself, the collector would let garbage, such as the networks of earlier rules, take far more
            // memory than the table.
            command.addAll(List.of(
                    "-XX:+UseSerialGC", "-Xmn16m", "-Xms32m", "-XX:MinHeapFreeRatio=5", "-XX:MaxHeapFreeRatio=15"));
        }
        command.addAll(flags);
        command.add(("-D" + PARENT + "=")
                .concat(Long.toString(ProcessHandle.current().pid())));
        String classes = System.getProperty("java.class.path");
        // It is the jar's manifest that lets the module be added later.
        command.addAll(
                VectorModule.isAddable() ? List.of("-jar", classes) : List.of("-cp", classes, Main.class.getName()));
        command.addAll(List.of(args));
        return command;
    }

    /**
     * Has Java keep the window's classes ready-parsed in the cache, for later starts. It can do so only for a jar, and
     * on top of its own archive. The package brings an archive with it.
     */
    private static List<String> archiveFlags(List<String> flags, String... args) {
        File jar = new File(System.getProperty("java.class.path"));
        File folder = UserFolders.ofThisUser().cache().toFile();
        if (!jar.isFile()
                || (args.length > 0 && !new File(args[0]).exists())
                || !System.getProperty("java.vm.info").contains("sharing")
                || flags.toString().contains("SharedArchiveFile")
                || flags.toString().contains("AOTCache")
                || !(folder.mkdirs() || folder.canWrite())) {
            return List.of();
        }
        File archive =
                new File(folder, "window-".concat(Runtime.version().toString()).concat(".jsa"));
        boolean fresh = archive.lastModified() > jar.lastModified();
        return List.of(
                (fresh ? "-XX:SharedArchiveFile=" : "-XX:ArchiveClassesAtExit=").concat(archive.getPath()),
                "-Xlog:disable");
    }

    private static boolean choosesMemory(List<String> flags) {
        for (String flag : flags) {
            if (flag.matches("-XX:\\+Use\\w+GC|-Xm[nsx].*")) {
                return true;
            }
        }
        return false;
    }

    private static Process start(List<String> command) throws IOException {
        // Otherwise, on Windows, an argument would lose the quotation marks that are part of it.
        System.setProperty("jdk.lang.Process.allowAmbiguousCommands", "false");
        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        // These are among the flags already, and would be applied and announced twice.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));

        Process child = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(child::destroy));
        return child;
    }

    /** A parent that is killed runs no hook, so the child must notice for itself. */
    private static void endWith(long parent) {
        Thread watch = new Thread(
                () -> {
                    try {
                        while (ProcessHandle.current()
                                .parent()
                                .filter(process -> process.pid() == parent)
                                .isPresent()) {
                            Thread.sleep(WATCH_MILLIS);
                        }
                        System.exit(Exit.FAILED);
                    } catch (InterruptedException e) {
                        Thread.currentThread().interrupt();
                    }
                },
                "tessera-parent-watch");
        watch.setDaemon(true);
        watch.start();
    }
}
