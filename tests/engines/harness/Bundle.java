package kiln.engines;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A bundle that the kiln command has packed and uploaded to a folder, as a user would. */
final class Bundle {
  static final Path KILN = Workspace.BUILD.resolve("kiln");

  /** A kiln command whose native library has the functions in tests/engines/variant, only. */
  static final Path VARIANT_KILN = Workspace.BUILD.resolve("variant-kiln");

  private static final String VERSION = "1.0.0";
  private static Bundle standard;
  private static Bundle external;
  private static Bundle variant;

  final String name;
  final Path folder;
  private final Path kiln;
  private final String url;

  /** Packs a manifest that has this name and these further lines. */
  Bundle(Path kiln, String name, String... manifestLines) {
    this(kiln, name, VERSION, Arrays.asList(manifestLines));
  }

  Bundle(Path kiln, String name, String version, List<String> manifestLines) {
    this.kiln = kiln;
    this.name = name;
    Path work = Workspace.newFolder(name);
    String manifest = "name: " + name + "\nversion: " + version + "\n";
    Path file =
        Workspace.write(work.resolve("kiln.yaml"), manifest + String.join("\n", manifestLines));
    folder = work.resolve(name + "-" + version);
    url = "file://" + Workspace.newFolder("published");
    runKiln("pack", "-f", file.toString(), "-o", work.toString());
    runKiln("upload", folder.toString(), url);
  }

  /** What a manifest with no choices gives. */
  static Bundle standard() {
    if (standard == null) {
      standard = new Bundle(KILN, "standard");
    }
    return standard;
  }

  /** The standard functions, and those that reach outside the query. */
  static Bundle external() {
    if (external == null) {
      external = new Bundle(KILN, "outside", "functions: [all, external]");
    }
    return external;
  }

  /** The variant's functions, each with the prefix variant_. */
  static Bundle variant() {
    if (variant == null) {
      variant = new Bundle(VARIANT_KILN, "variant", "prefix: variant_");
    }
    return variant;
  }

  /** What {@code kiln bootstrap} prints for a platform. */
  String snippet(String platform, String... options) {
    List<String> arguments = new ArrayList<>(Arrays.asList(options));
    arguments.addAll(0, Arrays.asList("bootstrap", platform, folder.toString(), url));
    return runKiln(arguments.toArray(new String[0]));
  }

  /** The ADD JAR statement of the generated snippet. */
  String addJar() {
    return Script.statements(snippet("qubole")).stream()
        .filter(statement -> statement.startsWith("ADD JAR "))
        .findFirst()
        .orElseThrow(() -> new AssertionError("the snippet adds no jar"));
  }

  /** Adds the jar, and runs the bundle's script for this engine. */
  void register(Session session, String dialect) {
    session.execute(addJar());
    String script = "scripts/create-" + dialect + (dialect.startsWith("spark") ? ".sql" : ".hql");
    session.executeScript(Workspace.read(folder.resolve(script)));
  }

  /** Returns the standard output of a kiln command, which must succeed. */
  String runKiln(String... arguments) {
    List<String> command = new ArrayList<>(Arrays.asList(arguments));
    command.add(0, kiln.toString());
    return runProgram(command);
  }

  /** Returns the standard output of a program, which must succeed. */
  static String runProgram(List<String> command) {
    Path streams = Workspace.newFolder("output");
    Path out = streams.resolve("out");
    Path errors = streams.resolve("errors");
    ProcessBuilder process =
        new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(errors.toFile());
    try {
      int status = process.start().waitFor();
      Check.isTrue(status == 0, command + " failed: " + Workspace.read(errors));
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(command + " did not run: " + e, e);
    }
    return Workspace.read(out);
  }
}
