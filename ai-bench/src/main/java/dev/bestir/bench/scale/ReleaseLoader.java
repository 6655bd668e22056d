package dev.bestir.bench.scale;

import dev.bestir.sandbox.meadow.Meadow;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/**
 * Loads the library and the sandbox from an earlier release's benchmarks.jar, and the benchmarks
 * from this build, so that the same code measures both.
 */
final class ReleaseLoader extends URLClassLoader {
  private static final String BENCHMARKS = "dev.bestir.bench.";

  ReleaseLoader(Path jar) throws IOException {
    super(new URL[] {jar.toUri().toURL()}, getPlatformClassLoader());
  }

  /** Refuses a file that can't be used now, before anything is measured. */
  static void check(Path jar) throws IOException {
    try (ReleaseLoader loader = new ReleaseLoader(jar)) {
      if (loader.findResource(Meadow.class.getName().replace('.', '/') + ".class") == null) {
        throw new IOException("--against: " + jar + " isn't a release's benchmarks.jar");
      }
    }
  }

  @SuppressWarnings("unchecked") // It is a ZoneWorker, though of another loader.
  UnaryOperator<String> newWorker() throws IOException {
    try {
      return (UnaryOperator<String>)
          loadClass(ZoneWorker.class.getName()).getConstructor().newInstance();
    } catch (ReflectiveOperationException | LinkageError e) {
      throw new IOException(getURLs()[0] + " isn't a release that can play the zone", e);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (!name.startsWith(BENCHMARKS)) {
      return super.findClass(name);
    }
    try (InputStream in =
        ReleaseLoader.class.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
      if (in == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] bytes = in.readAllBytes();
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
