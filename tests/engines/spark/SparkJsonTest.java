package kiln.engines;

import java.util.Random;
import java.util.StringJoiner;

/** Kiln's JSON functions beside Spark's own, on seeded documents. */
final class SparkJsonTest extends FunctionTest {
  private static final int ROWS = 400;
  private static final String[] STRINGS = {
    "\"a\"", "\"\"", "\"日本 😀\"", "\"\\u00e9\\n\"", "\"\\\"]\""
  };
  private static final String[] OTHER_SCALARS = {"null", "true", "-0", "12", "1.5e3"};

  @Test
  void lengthsAndKeysAgreeWithSpark() {
    Random random = new Random(1);
    StringJoiner rows = new StringJoiner(", ", "(NULL), ", "");
    for (int i = 1; i < ROWS; i++) {
      String json = value(random, 3);
      boolean isCutShort = random.nextInt(10) == 0;
      json = isCutShort ? json.substring(0, json.length() - 1) : json;
      rows.add("('" + json.replace("\\", "\\\\") + "')");
    }
    run("CREATE TABLE seeded_json AS SELECT * FROM VALUES " + rows + " AS t(j)");
    expect(
        "SELECT count_if(kiln_json_array_length(j) <=> json_array_length(j)),"
            + " count_if(kiln_json_object_keys(j) <=> json_object_keys(j)) FROM seeded_json",
        ROWS + " | " + ROWS);
  }

  private static String value(Random random, int depth) {
    if (depth == 0 || random.nextInt(4) == 0) {
      return oneOf(random, random.nextBoolean() ? STRINGS : OTHER_SCALARS);
    }
    boolean isObject = random.nextBoolean();
    StringJoiner members = new StringJoiner(", ", isObject ? "{" : "[", isObject ? "}" : "]");
    for (int i = random.nextInt(5); i > 0; i--) {
      members.add((isObject ? oneOf(random, STRINGS) + ":" : "") + value(random, depth - 1));
    }
    return members.toString();
  }

  private static String oneOf(Random random, String[] choices) {
    return choices[random.nextInt(choices.length)];
  }
}
