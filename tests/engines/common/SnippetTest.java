package kiln.engines;

/** The SQL that {@code kiln bootstrap} prints, run twice by the engine that it is for. */
final class SnippetTest extends EngineTest {
  @Test
  void temporaryFunctionsWorkInATask() {
    String[] platforms =
        onSpark() ? new String[] {"spark"} : new String[] {"qubole", "emr-serverless"};
    for (String platform : platforms) {
      session().executeScript(Releases.SECOND.snippet(platform));
      session().executeScript(Releases.SECOND.snippet(platform));
      expect("SELECT collect(score(n)) FROM (SELECT explode(array(4)) AS n) t", "[8]");
      expect("SELECT kiln_version()", "team 2.0");
      close();
    }
  }

  @Test
  void onlyTheFunctionsThatAScriptCallsAreCreated() {
    String query = "SELECT to_upper('collect(x)')";
    String script =
        Workspace.write(Workspace.newFolder("queries").resolve("daily.hql"), query).toString();
    String platform = onSpark() ? "spark" : "qubole";
    session().executeScript(Releases.SECOND.snippet(platform, "--used-by", script));
    expect(query, "COLLECT(X)");
    expectFailure("SELECT collect(1)", "collect");
  }

  @Test
  void permanentFunctionsOutliveTheirSession() {
    String snippet = Releases.SECOND.snippet("permanent", "--database", "lasting");
    session().executeScript(snippet);
    session().executeScript(snippet);
    close();
    expect(
        "SELECT lasting.collect(lasting.score(n)) FROM (SELECT explode(array(4)) AS n) t", "[8]");
  }
}
