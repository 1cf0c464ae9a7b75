package kiln.engines;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Follows docs/writing-functions.md in an empty folder: it types the commands, compares what they
 * print, and saves the C. The only programs on its PATH are an installed Kiln and a C compiler.
 */
final class Tutorial {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+)\n(.*?)^```$");
  private static final Pattern FUNCTION = Pattern.compile("kiln_fn_(\\w+)");
  private static final String BUNDLE = "mask_user-0.1.0";
  private static final Pattern FILE = Pattern.compile("(?<=[ '])(?=" + BUNDLE + "/|\\w+\\.tsv)");
  private static Tutorial followed;

  private final String page = Workspace.read(Workspace.SOURCE.resolve("docs/writing-functions.md"));
  private final Path folder = Workspace.newFolder("tutorial");
  private final String path = Workspace.BUILD.resolve("tests/engines/installed") + ":" + compiler();

  /** The bundle that the page packs. */
  final Path bundle = folder.resolve(BUNDLE);

  private Tutorial() {
    for (Matcher block = BLOCK.matcher(page); block.find(); ) {
      if (block.group(1).equals("console")) {
        type(block.group(2));
      } else if (block.group(1).equals("c")) {
        save(block.group(2));
      }
    }
  }

  static Tutorial followed() {
    if (followed == null) {
      followed = new Tutorial();
    }
    return followed;
  }

  /** The page's code in a language, with full paths. */
  List<String> blocks(String language) {
    List<String> blocks = new ArrayList<>();
    for (Matcher block = BLOCK.matcher(page); block.find(); ) {
      if (block.group(1).equals(language)) {
        blocks.add(FILE.matcher(block.group(2)).replaceAll(Matcher.quoteReplacement(folder + "/")));
      }
    }
    return blocks;
  }

  /** Returns what a shell command prints in the tutorial's folder. */
  String shell(String command) {
    String script = "cd \"$0\" && " + command;
    return Bundle.runProgram(
        Arrays.asList("env", "-i", "PATH=" + path, "/bin/sh", "-c", script, folder.toString()));
  }

  private void type(String transcript) {
    for (String exchange : transcript.substring("$ ".length()).split("(?m)^\\$ ")) {
      String[] commandAndOutput = exchange.split("\n", 2);
      Check.equal(commandAndOutput[1], shell(commandAndOutput[0]), commandAndOutput[0]);
    }
  }

  private void save(String code) {
    Matcher function = FUNCTION.matcher(code);
    Check.isTrue(function.find(), "no descriptor in " + code);
    Path file = folder.resolve(function.group(1) + ".c");
    Check.isTrue(Files.exists(file), "kiln new did not write " + file);
    Workspace.write(file, code);
  }

  private static Path compiler() {
    Path tools = Workspace.newFolder("tools");
    for (String tool : Arrays.asList("cc", "as", "ld")) {
      try {
        Files.createSymbolicLink(tools.resolve(tool), Paths.get("/usr/bin", tool));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return tools;
  }
}
