package kiln.bridge;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.net.URLConnection;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * Loads all of the bridge's classes while its jar is still open. Hive's pooled Kryo instances
 * remember classes by name, so they hand a later session those of a closed one, whose loader can
 * load nothing more.
 */
final class Preloader {
  private static final String SUFFIX = ".class";

  private Preloader() {}

  /** {@code resource} is anything in the bridge's jar, or null if that is closed. */
  static void loadBridge(URL resource) throws IOException {
    if (resource == null) {
      return;
    }
    URLConnection connection = resource.openConnection();
    if (!(connection instanceof JarURLConnection)) {
      return;
    }
    connection.setUseCaches(false);
    String ownName = Preloader.class.getName();
    String bridge = ownName.substring(0, ownName.lastIndexOf('.') + 1);
    try (JarFile jar = ((JarURLConnection) connection).getJarFile()) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        String name = entry.getName().replace('/', '.');
        boolean isPigs = name.startsWith(bridge + "pig.");
        if (name.startsWith(bridge) && !isPigs && name.endsWith(SUFFIX)) {
          load(name.substring(0, name.length() - SUFFIX.length()));
        }
      }
    }
  }

  private static void load(String name) {
    try {
      Class.forName(name, false, Preloader.class.getClassLoader());
    } catch (ClassNotFoundException | LinkageError forAnotherEngine) {
      // It extends a class that this engine lacks, so this engine never asks for it.
    }
  }
}
