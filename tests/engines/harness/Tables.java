package kiln.engines;

import java.nio.file.Path;

/** Small delimited tables for any test to read. */
final class Tables {
  private static boolean created;

  private Tables() {}

  static void create(Session session) {
    if (created) {
      return;
    }
    delimited(
        session,
        "sample",
        "id int, name string, missing string, day string, words array<string>, numbers array<int>,"
            + " others array<int>, no_numbers array<int>, stock map<string,int>,"
            + " sold map<string,int>, event string",
        "1|Zoë straße|\\N|20240228|to,be,or|3,1,\\N,3|4,3|\\N|ash:1,elm:2|elm:5,oak:7|"
            + "{\"user_id\":7,\"tags\":[\"a\",\"é\"],\"score\":{\"x\":1.5}}\n");
    // Three files, so that each shop's rows reach the reducer from several tasks.
    delimited(
        session,
        "sales",
        "id int, shop string, item string, amount int, tags array<string>",
        "1|north|ash|10|a,b\n2|south|elm|5|c\n3|north|elm|30|b\n",
        "4|north|ash|20|\\N\n5|south|oak|7|c,d\n6|empty|\\N|\\N|\\N\n",
        "7|north|oak|15|a,e\n8|south|elm|9|d\n");
    created = true;
  }

  /** Creates a table over these files' text, with | between fields, and , and : inside them. */
  static void delimited(Session session, String name, String columns, String... files) {
    Path folder = Workspace.newFolder(name);
    for (int i = 0; i < files.length; i++) {
      Workspace.write(folder.resolve("part-" + i), files[i]);
    }
    session.execute(
        String.format(
            "CREATE EXTERNAL TABLE %s (%s) ROW FORMAT DELIMITED FIELDS TERMINATED BY '|'"
                + " COLLECTION ITEMS TERMINATED BY ',' MAP KEYS TERMINATED BY ':' LOCATION '%s'",
            name, columns, folder.toUri()));
  }
}
