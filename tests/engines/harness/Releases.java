package kiln.engines;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;

/** Two versions of the bundle team, to deploy, upgrade and roll back. */
final class Releases {
  /** Has to_upper and stripports. */
  static final Bundle FIRST =
      new Bundle(Bundle.KILN, "team", "1.0", Arrays.asList("functions: [to_upper, stripports]"));

  /** Has to_upper, collect, and the team's own Java function score, which doubles a number. */
  static final Bundle SECOND =
      new Bundle(
          Bundle.KILN,
          "team",
          "2.0",
          Arrays.asList(
              "functions: [to_upper, collect]",
              "jars: [{path: " + legacyJar() + ", functions: {score: Score}}]"));

  private Releases() {}

  /** Compiled here, so that the class can come only from the jar. */
  private static Path legacyJar() {
    Path folder = Workspace.newFolder("legacy");
    Path source =
        Workspace.write(
            folder.resolve("Score.java"),
            "public class Score extends org.apache.hadoop.hive.ql.exec.UDF {"
                + " public int evaluate(int n) { return 2 * n; } }");
    int status =
        ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString());
    Check.equal(0, status, "the status of javac");
    Path jar = folder.resolve("legacy.jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      zip.putNextEntry(new ZipEntry("Score.class"));
      Files.copy(folder.resolve("Score.class"), zip);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return jar;
  }
}
