package stored;

import driver.Call;
import driver.Catalogue;
import driver.Form;
import driver.Parameter;
import driver.Results;
import driver.Rows;
import driver.Split;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** Calls the jar's functions, and counts the expectations that hold. */
final class Session {
  private static final int[] LETTERS =
      "abcdefghijklmnopqrstuvwxyz0123456789-üé日😀".codePoints().toArray();

  private final Catalogue catalogue;
  private final Random random = new Random(1);
  int passed;
  int failed;

  Session(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  /** Seeded strings of 1 to {@code longest} characters, not all of them ASCII. */
  List<String> keys(int count, int longest) {
    List<String> keys = new ArrayList<>();
    while (keys.size() < count) {
      int[] letters =
          random
              .ints(1 + random.nextInt(longest), 0, LETTERS.length)
              .map(i -> LETTERS[i])
              .toArray();
      keys.add(new String(letters, 0, letters.length));
    }
    return keys;
  }

  /** Runs a function down a column of the first type. The other arguments are literals. */
  List<Object> over(String function, String types, List<?> column, Object... literals)
      throws Exception {
    List<Parameter> parameters = new ArrayList<>();
    for (var type : TypeInfoUtils.getTypeInfosFromTypeString(types)) {
      parameters.add(new Parameter(type, !parameters.isEmpty()));
    }
    List<Object[]> rows = new ArrayList<>();
    for (Object value : column) {
      List<Object> row = new ArrayList<>(Arrays.asList(literals));
      row.add(0, value);
      rows.add(row.toArray());
    }
    Split split = new Split(rows.size(), 3, 1, true);
    Call call = Call.of(catalogue.find(function), new Rows(parameters, rows, Form.WRITABLE), split);
    List<Object> results = new ArrayList<>();
    call.run(
        result ->
            results.add(
                ObjectInspectorUtils.copyToStandardJavaObject(result, call.resultInspector())));
    return results;
  }

  /** The same for an aggregate, or for a column of one row. */
  Object result(String function, String types, List<?> column, Object... literals)
      throws Exception {
    return over(function, types, column, literals).get(0);
  }

  void expect(String what, Object expected, Object actual) {
    if (Objects.deepEquals(expected, actual)) {
      passed++;
    } else {
      failed++;
      System.out.println(
          "FAIL " + what + ": " + Results.quote(actual) + ", not " + Results.quote(expected));
    }
  }
}
