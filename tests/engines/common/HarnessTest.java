package kiln.engines;

import java.util.Arrays;

/** What the other tests take on trust. */
final class HarnessTest extends EngineTest {
  @Test
  void scriptsSplitOnlyAtBareSemicolons() {
    Check.equal(
        Arrays.asList("SELECT ';', \"--\", 'it\\'s;', `a;\\`", "SELECT /* it's; */\n2"),
        Script.statements(
            "\uFEFF-- it's; a comment\r\nSELECT ';', \"--\", 'it\\'s;', `a;\\`;;\r\n"
                + "SELECT /* it's; */\r\n2 -- no last semicolon"),
        "statements");
  }

  @Test
  void sessionsShareTablesButNotFunctions() {
    run(
        "CREATE TABLE shared AS SELECT 'é' AS letter",
        "CREATE TEMPORARY FUNCTION mine AS 'org.apache.hadoop.hive.ql.udf.UDFReverse'");
    expect("SELECT mine(concat(letter, '!')), count(*) FROM shared GROUP BY letter", "!é | 1");
    close();

    expect("SELECT letter, count(*) FROM shared GROUP BY letter", "é | 1");
    expectFailure("SELECT mine(letter) FROM shared", "mine");
  }
}
