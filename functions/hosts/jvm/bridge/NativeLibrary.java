package kiln.bridge;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Loads libkiln.so, once for each class loader. The JVM lets only one loader have a given file, so
 * each loads a private copy, which is deleted as soon as it is mapped.
 */
final class NativeLibrary {
  private static final String FOLDER_PROPERTY = "kiln.tmpdir";
  private static final String FOLDER_VARIABLE = "KILN_TMPDIR";

  private static boolean isLoaded;

  private final String title;
  private final String resource;

  /** Null if the jar has none for this platform. */
  private final byte[] content;

  /** Reads this platform's {@code file}, which can then be linked even once the jar is closed. */
  NativeLibrary(String title, String file) throws IOException {
    this.title = title;
    resource = "native/" + platform() + "/" + file;
    content = read(resource);
  }

  static synchronized void load(String function) throws KilnException {
    if (isLoaded) {
      return;
    }
    try {
      Preloader.loadBridge(NativeLibrary.class.getResource("NativeLibrary.class"));
      Plugin.read();
      new NativeLibrary("native library", "libkiln.so").link(function, path -> System.load(path));
    } catch (IOException e) {
      throw new KilnException(function + ": cannot read its jar: " + e);
    }
    isLoaded = true;
  }

  /** Gives {@code linker} the path of a copy, in one folder after another until it takes one. */
  void link(String function, Consumer<String> linker) throws KilnException {
    if (content == null) {
      throw new KilnException(
          String.format(
              "%s: this jar has no %s for %s (looked for %s); run on Linux, with a"
                  + " bundle that lists this platform in its bundle.yaml",
              function, title, platform(), resource));
    }
    StringBuilder attempts = new StringBuilder();
    for (String folder : folders()) {
      try {
        linkCopy(Paths.get(folder), linker);
        return;
      } catch (IOException | InvalidPathException | UnsatisfiedLinkError e) {
        attempts.append(String.format(" Tried %s: %s.", folder, e));
      }
    }
    throw new KilnException(
        String.format(
            "%s: cannot load the %s.%s If the folder is the cause, set the system property %s or"
                + " the environment variable %s to one that can be written to and is not mounted"
                + " noexec.",
            function, title, attempts, FOLDER_PROPERTY, FOLDER_VARIABLE));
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

  /** Null if the bridge's package has no such resource. */
  static byte[] read(String resource) throws IOException {
    URL location = NativeLibrary.class.getResource(resource);
    if (location == null) {
      return null;
    }
    URLConnection connection = location.openConnection();
    // A cached jar is shared with other sessions, which may close it.
    connection.setUseCaches(false);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (InputStream in = connection.getInputStream()) {
      byte[] chunk = new byte[1 << 16];
      for (int length = in.read(chunk); length >= 0; length = in.read(chunk)) {
        out.write(chunk, 0, length);
      }
    }
    return out.toByteArray();
  }

  private void linkCopy(Path folder, Consumer<String> linker) throws IOException {
    Path copy = Files.createTempFile(folder, "libkiln-", ".so");
    try {
      Files.write(copy, content);
      linker.accept(copy.toAbsolutePath().toString());
    } finally {
      Files.deleteIfExists(copy);
    }
  }
}
