package kiln.bridge;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;

/**
 * Loads libkiln.so, once for each class loader. The JVM lets only one loader have a given file, so
 * each loads a private copy, which is deleted as soon as it is mapped.
 */
final class NativeLibrary {
  private static final String FOLDER_PROPERTY = "kiln.tmpdir";
  private static final String FOLDER_VARIABLE = "KILN_TMPDIR";

  private static boolean isLoaded;

  private NativeLibrary() {}

  static synchronized void load(String function) throws KilnException {
    if (isLoaded) {
      return;
    }
    String resource = "native/" + platform() + "/libkiln.so";
    URL library = NativeLibrary.class.getResource(resource);
    if (library == null) {
      throw new KilnException(
          String.format(
              "%s: this jar has no native library for %s (looked for %s); run on Linux, with a"
                  + " bundle that lists this platform in its bundle.yaml",
              function, platform(), resource));
    }
    StringBuilder attempts = new StringBuilder();
    for (String folder : folders()) {
      try {
        Preloader.loadBridge(library);
        loadCopy(library, Paths.get(folder));
        isLoaded = true;
        return;
      } catch (IOException | InvalidPathException | UnsatisfiedLinkError e) {
        attempts.append(String.format(" Tried %s: %s.", folder, e));
      }
    }
    throw new KilnException(
        String.format(
            "%s: cannot load the native library.%s Set the system property %s or the environment"
                + " variable %s to a folder that can be written to and is not mounted noexec.",
            function, attempts, FOLDER_PROPERTY, FOLDER_VARIABLE));
  }

  private static String platform() {
    String system = System.getProperty("os.name").toLowerCase(Locale.ROOT).replace(" ", "");
    String processor = System.getProperty("os.arch");
    return system + "-" + (processor.equals("amd64") ? "x86_64" : processor);
  }

  private static Set<String> folders() {
    Set<String> folders = new LinkedHashSet<>();
    folders.add(System.getProperty(FOLDER_PROPERTY));
    folders.add(System.getenv(FOLDER_VARIABLE));
    folders.add(System.getProperty("java.io.tmpdir"));
    folders.add(System.getProperty("user.dir"));
    folders.remove(null);
    return folders;
  }

  private static void loadCopy(URL library, Path folder) throws IOException {
    Path copy = Files.createTempFile(folder, "libkiln-", ".so");
    try {
      URLConnection connection = library.openConnection();
      // A cached jar is shared with other sessions, which may close it.
      connection.setUseCaches(false);
      // Files.copy to a path would make the file anew, without its owner-only permissions.
      try (InputStream in = connection.getInputStream();
          OutputStream out = Files.newOutputStream(copy)) {
        byte[] chunk = new byte[1 << 16];
        for (int length = in.read(chunk); length >= 0; length = in.read(chunk)) {
          out.write(chunk, 0, length);
        }
      }
      System.load(copy.toAbsolutePath().toString());
    } finally {
      Files.deleteIfExists(copy);
    }
  }
}
