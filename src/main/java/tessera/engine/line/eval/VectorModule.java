package tessera.engine.line.eval;

import org.slf4j.LoggerFactory;

/**
 * Java's Vector API. Named by {@code --add-modules}, an incubating module keeps Java from using most of its
 * ahead-of-time cache, so the package has it added when it is first wanted. The way to do that is internal to Java, and
 * only the package knows which Java it has.
 */
public final class VectorModule {
    private static final String NAME = "jdk.incubator.vector";
    private static final String ADDABLE = "tessera.addVectorApi";

    private VectorModule() {}

    public static boolean isAddable() {
        return Boolean.getBoolean(ADDABLE);
    }

    /** Keeps this JVM from adding it. */
    public static void forgo() {
        System.clearProperty(ADDABLE);
    }

    /** Whether this JVM has it, or could add it now. */
    public static synchronized boolean obtain() {
        if (isAddable()) {
            forgo();
            try {
                Class.forName("jdk.internal.module.Modules")
                        .getMethod("loadModule", String.class)
                        .invoke(null, NAME);
            } catch (ReflectiveOperationException closed) {
                LoggerFactory.getLogger(VectorModule.class).warn("The Vector API could not be added", closed);
            }
        }
        // Checking each index costs an eighth of the engine's speed. None comes from a user, and the tests do check
        // them.
        System.getProperties().putIfAbsent(NAME.concat(".VECTOR_ACCESS_OOB_CHECK"), "0");
        return isPresent();
    }

    public static boolean isPresent() {
        try {
            Class.forName(NAME.concat(".VectorShape"), false, VectorModule.class.getClassLoader());
            return true;
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }
}
