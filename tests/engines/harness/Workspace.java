package kiln.engines;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;

/** The folders and streams that {@code launch} gives this JVM. */
final class Workspace {
  /** Removed when the JVM ends. */
  static final Path SCRATCH = Paths.get(System.getProperty("kiln.scratch"));

  static final Path SOURCE = Paths.get(System.getProperty("kiln.source"));
  static final Path BUILD = Paths.get(System.getProperty("kiln.build"));
  static final Path LOG = Paths.get(System.getProperty("kiln.log"));

  private Workspace() {}

  /** Sends all that the engine prints to the log, and returns the real standard output. */
  static PrintStream divertOutputToLog() throws IOException {
    PrintStream log = new PrintStream(new FileOutputStream(LOG.toFile()), true, "UTF-8");
    System.setOut(log);
    System.setErr(log);
    return new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
  }

  static Path newFolder(String prefix) {
    return unchecked(() -> Files.createTempDirectory(SCRATCH, prefix));
  }

  static String read(Path file) {
    return new String(unchecked(() -> Files.readAllBytes(file)), UTF_8);
  }

  static Path write(Path file, String text) {
    return unchecked(() -> Files.write(file, text.getBytes(UTF_8)));
  }

  private static <T> T unchecked(FileAction<T> action) {
    try {
      return action.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private interface FileAction<T> {
    T run() throws IOException;
  }
}
