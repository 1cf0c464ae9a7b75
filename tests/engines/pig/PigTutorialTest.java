package kiln.engines;

/** docs/writing-functions.md, from an installed Kiln to the results that it shows for Pig. */
final class PigTutorialTest extends PigTest {
  @Test
  void theScriptGivesWhatThePageShows() {
    String[] paragraphs = Tutorial.followed().blocks("pig").get(0).trim().split("\n\n");
    Check.equal(3, paragraphs.length, "the number of paragraphs");
    session().executeScript(paragraphs[0]);
    for (int i = 1; i < paragraphs.length; i++) {
      String[] statementsAndRows = paragraphs[i].split(";\n(-- )?", 3);
      run(statementsAndRows[0]);
      expect(statementsAndRows[1], statementsAndRows[2].split("\n-- "));
    }
  }

  @Test
  void twoTeamsKeepTheirOwnCode() {
    register(Team.bundle("red", 1));
    register(Team.bundle("blue", 1));
    run("t = LOAD '" + fileOf("by") + "' AS (s:chararray)");
    expectRows("FOREACH t GENERATE red_signed_by(s), blue_signed_by(s)", "(byred1,byblue1)");
  }
}
