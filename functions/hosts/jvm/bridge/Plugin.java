package kiln.bridge;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * The library of a bundle's own functions. It loads at the first use of one of them, so that where
 * it cannot, the others still work. libkiln.so holds it, and lets it go as it is unloaded itself.
 */
final class Plugin {
  private static List<String> functions;

  /** Null once it is loaded, and in a bundle that has none. */
  private static NativeLibrary waiting;

  private Plugin() {}

  /** Its first use may come after its jar has been closed: see {@link Preloader}. */
  static synchronized void read() throws IOException {
    byte[] names = NativeLibrary.read("plugin-functions.txt");
    if (names != null) {
      functions = Arrays.asList(new String(names, StandardCharsets.UTF_8).split("\n"));
      waiting = new NativeLibrary("plug-in library", "libplugin.so");
    }
  }

  static synchronized void loadFor(String function, Consumer<String> linker) throws KilnException {
    if (waiting != null && functions.contains(function)) {
      waiting.link(function, linker);
      waiting = null;
    }
  }
}
