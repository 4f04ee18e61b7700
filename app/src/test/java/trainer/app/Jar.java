package trainer.app;

import java.nio.file.Path;

/** The built jar, and the Java that runs the tests. */
public final class Jar {
    public static final Path FILE = Path.of(System.getProperty("trainer.jar", "trainer.jar"));
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Jar() {}
}
