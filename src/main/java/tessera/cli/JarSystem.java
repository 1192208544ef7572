package tessera.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tessera.store.Release;

/** The systems that have a jar of their own. A jar's commands run anywhere, but its JavaFX only on one of these. */
enum JarSystem {
    WINDOWS("Windows", "amd64", "Windows", "windows"),
    MACOS_APPLE("Mac OS X", "aarch64", "a Mac with an Apple processor", "macos-apple"),
    MACOS_INTEL("Mac OS X", "x86_64", "a Mac with an Intel processor", "macos-intel"),
    LINUX("Linux", "amd64", "Linux", "linux");

    private static final String TITLE = "Tessera for ";

    private final String name;
    private final String processor;
    private final String words;
    private final String ending;

    JarSystem(String name, String processor, String words, String ending) {
        this.name = name;
        this.processor = processor;
        this.words = words;
        this.ending = ending;
    }

    /** Why the running jar's window cannot open here, and what to do. Empty if it can, or if no jar is running. */
    static Optional<String> mismatch() {
        return mismatch(
                JarSystem.class.getPackage().getImplementationTitle(),
                System.getProperty("os.name") + " " + System.getProperty("os.arch"));
    }

    /** @param here Java's names for the system and its processor, as the jar's title has them for its own */
    static Optional<String> mismatch(@Nullable String title, String here) {
        String built = title != null && title.startsWith(TITLE) ? title.substring(TITLE.length()) : here;
        JarSystem own = of(built);
        JarSystem wanted = of(here);
        if (built.equals(here) || (own != null && own == wanted)) {
            return Optional.empty();
        }
        return Optional.of("this jar opens its window only on " + (own == null ? built : own.words) + "; "
                + (wanted == null
                        ? "there is none for " + here + ", so build one there with 'mvn package'"
                        : "for " + wanted.words + ", get tessera-" + Release.number() + "-" + wanted.ending + ".jar"));
    }

    private static @Nullable JarSystem of(String system) {
        for (JarSystem known : values()) {
            if (system.startsWith(known.name) && system.endsWith(" " + known.processor)) {
                return known;
            }
        }
        return null;
    }
}
