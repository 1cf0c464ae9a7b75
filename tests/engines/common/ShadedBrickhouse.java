package kiln.engines;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Brickhouse's sketches call a method that Guava 16 removed. Its jar brings an older Guava, but an
 * engine's own comes first on the class path, unless the jar's has another name.
 */
final class ShadedBrickhouse {
  private static final String GUAVA = "com/google/common";

  /** As long as Guava's name, so that class files keep their layout. */
  private static final String SHADED = "brickhouse/shaded";

  private ShadedBrickhouse() {}

  /** A copy of the jar with its Guava renamed, or the jar itself if it has none. */
  static Path of(Path jar) throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(jar, (ClassLoader) null)) {
      if (!Files.exists(zip.getPath(GUAVA))) {
        return jar;
      }
      Path copy = Workspace.newFolder("shaded").resolve(jar.getFileName());
      try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(copy))) {
        for (Path file : filesIn(zip)) {
          out.putNextEntry(new ZipEntry(rename(file.toString().substring("/".length()))));
          out.write(rename(new String(Files.readAllBytes(file), ISO_8859_1)).getBytes(ISO_8859_1));
        }
      }
      return copy;
    }
  }

  private static List<Path> filesIn(FileSystem zip) throws IOException {
    try (Stream<Path> paths = Files.walk(zip.getPath("/"))) {
      return paths.filter(Files::isRegularFile).collect(Collectors.toList());
    }
  }

  private static String rename(String text) {
    return text.replace(GUAVA, SHADED).replace(GUAVA.replace('/', '.'), SHADED.replace('/', '.'));
  }
}
