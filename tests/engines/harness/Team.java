package kiln.engines;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Bundles of team_functions.c, with Kiln's to_upper and collect. */
final class Team {
  private Team() {}

  /** Its functions have the prefix NAME_, and answer with NAME and VERSION. */
  static Bundle bundle(String name, int version) {
    return bundle(name, version, "");
  }

  static Bundle bundle(String name, int version, String moreCode, String... manifestLines) {
    String source =
        String.format("#define TEAM \"%s%d\"\n", name, version)
            + (version > 1 ? "#define LATER_VERSION\n" : "")
            + Workspace.read(Workspace.SOURCE.resolve("tests/engines/harness/team_functions.c"))
            + moreCode;
    Path file = Workspace.write(Workspace.newFolder(name).resolve("functions.c"), source);
    List<String> lines = new ArrayList<>(Arrays.asList(manifestLines));
    lines.add("sources: " + file);
    lines.add("functions: [to_upper, collect]");
    lines.add("prefix: " + name + "_");
    return new Bundle(Bundle.KILN, name, Integer.toString(version), lines);
  }
}
