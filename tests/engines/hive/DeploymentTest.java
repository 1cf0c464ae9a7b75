package kiln.engines;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Deploying, upgrading and rolling back, under a HiveServer2 that is never restarted. */
final class DeploymentTest extends EngineTest {
  private static final String INIT_FILE = "hive.server2.global.init.file.location";

  private final Path root = Workspace.newFolder("root");

  @Test
  void hivercIsReadByHiveServer2() {
    Path hiverc = Workspace.write(root.resolve(".hiverc"), "SET mine=kept");
    checkReleases(
        Collections.singletonMap(INIT_FILE, root.toString()),
        release -> release.snippet("hiverc", "--into", hiverc.toString()));
  }

  @Test
  void hivercIsReadByTheShell() {
    Path hiverc = Workspace.write(root.resolve(".hiverc"), "-- Mine.\r\nSET mine=kept");
    Releases.SECOND.snippet("hiverc", "--into", hiverc.toString());
    ((HiveSession) session()).readInitFile(hiverc);
    ((HiveSession) session()).readInitFile(hiverc);
    expect("SELECT kiln_version(), score(2), '${hiveconf:mine}'", "team 2.0 | 4 | kept");
  }

  @Test
  void theEmrActionAndItsClassification() {
    String json = Releases.FIRST.snippet("emr", "--part", "classification");
    checkReleases(
        settingsIn(json, "\"(hive\\.[\\w.]+)\": \"(.*?)\""), release -> runScript(release, "emr"));
  }

  @Test
  void theDataprocAction() {
    checkReleases(
        Collections.singletonMap(INIT_FILE, root + "/etc/hive/conf"),
        release -> runScript(release, "dataproc"));
  }

  @Test
  void theClouderaScriptAndItsProperties() {
    String xml = Releases.FIRST.snippet("cloudera", "--part", "hive-site");
    checkReleases(
        settingsIn(xml, "<name>(.*)</name>\\s*<value>(.*)</value>"),
        release -> runScript(release, "cloudera"));
  }

  @Test
  void theBeelineFileRunsInHiveServer2() {
    try (HiveServer server = new HiveServer(Collections.emptyMap());
        Session session = server.openSession()) {
      session.executeScript(Releases.SECOND.snippet("beeline"));
      session.executeScript(Releases.SECOND.snippet("beeline"));
      checkRow(session, "SELECT kiln_version(), score(2)", "team 2.0\t4");
    }
  }

  @Test
  void permanentFunctionsUpgradeAndRollBack() {
    deployPermanently(Releases.FIRST);
    expect("SELECT team.kiln_version(), team.stripports('1.a')", "team 1.0 | a");

    deployPermanently(Releases.SECOND, "--upgrade-from", Releases.FIRST.folder.toString());
    expect("SELECT team.kiln_version(), team.score(2)", "team 2.0 | 4");
    expectFailure("SELECT team.stripports('1.a')", "stripports");

    deployPermanently(Releases.FIRST, "--upgrade-from", Releases.SECOND.folder.toString());
    expect("SELECT team.kiln_version(), team.stripports('1.a')", "team 1.0 | a");
    expectFailure("SELECT team.score(2)", "score");
  }

  /** Runs the permanent snippet twice, and ends the session. */
  private void deployPermanently(Bundle release, String... options) {
    session().executeScript(release.snippet("permanent", options));
    session().executeScript(release.snippet("permanent", options));
    close();
  }

  private void checkReleases(Map<String, String> settings, Consumer<Bundle> deploy) {
    deploy.accept(Releases.FIRST);
    try (HiveServer server = new HiveServer(settings)) {
      checkNewSession(server, "SELECT kiln_version(), stripports('1.a')", "team 1.0\ta");
      deploy.accept(Releases.SECOND);
      deploy.accept(Releases.SECOND);
      checkNewSession(server, "SELECT kiln_version(), score(2)", "team 2.0\t4");
      deploy.accept(Releases.FIRST);
      checkNewSession(server, "SELECT kiln_version(), to_upper('a')", "team 1.0\tA");
    }
  }

  private static void checkNewSession(HiveServer server, String query, String row) {
    try (Session session = server.openSession()) {
      checkRow(session, query, row);
    }
  }

  private static void checkRow(Session session, String query, String row) {
    Check.equal(Collections.singletonList(row), session.execute(query), query);
  }

  /** The names and paths that a pattern finds, with the paths moved below the scratch root. */
  private Map<String, String> settingsIn(String text, String pattern) {
    Map<String, String> settings = new HashMap<>();
    for (Matcher setting = Pattern.compile(pattern).matcher(text); setting.find(); ) {
      settings.put(setting.group(1), root + setting.group(2));
    }
    return settings;
  }

  /** The bundles are in a local folder, so the script calls no tool of a cloud's. */
  private void runScript(Bundle release, String platform) {
    Path tools = Workspace.newFolder("tools");
    Path sudo = Workspace.write(tools.resolve("sudo"), "#!/bin/sh\nexec \"$@\"\n");
    Check.isTrue(sudo.toFile().setExecutable(true), "sudo's stand-in cannot run");
    Path script = Workspace.write(tools.resolve("script"), release.snippet(platform));
    String path = "PATH=" + tools + ":" + System.getenv("PATH");
    Bundle.runProgram(Arrays.asList("env", "KILN_ROOT=" + root, path, "bash", script.toString()));
  }
}
