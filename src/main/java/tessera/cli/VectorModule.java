package tessera.cli;

import org.slf4j.LoggerFactory;
import tessera.engine.line.eval.Arithmetic;

/**
 * Adds the Vector API to a JVM that is running. Named by {@code --add-modules}, an incubating module keeps Java from
 * using most of its ahead-of-time cache. The way to add it later is internal to Java, so only the package asks for it,
 * whose Java is known.
 */
final class VectorModule {
    private static final String ASKED = "tessera.loadVectorApi";

    private VectorModule() {}

    static boolean isAsked() {
        return Boolean.getBoolean(ASKED);
    }

    static void loadIfAsked() {
        if (isAsked()) {
            try {
                Class.forName("jdk.internal.module.Modules")
                        .getMethod("loadModule", String.class)
                        .invoke(null, Arithmetic.VECTOR_MODULE);
            } catch (ReflectiveOperationException closed) {
                LoggerFactory.getLogger(VectorModule.class).warn("The Vector API could not be added", closed);
            }
        }
    }
}
