package kiln.engines;

import java.net.URISyntaxException;
import java.nio.file.Paths;

/** A Brickhouse user changes only the ADD JAR line. */
final class DropInTest extends EngineTest {
  @Test
  void brickhousesScriptRunsUnchanged() throws URISyntaxException {
    String[] rows =
        Workspace.read(Paths.get(DropInTest.class.getResource("/brickhouse-classes.tsv").toURI()))
            .split("\n");
    Check.equal(130, rows.length - 1, "the functions below the header");
    StringBuilder script = new StringBuilder();
    for (int i = 1; i < rows.length; i++) {
      String[] row = rows[i].split("\t");
      script.append(String.format("CREATE TEMPORARY FUNCTION %s AS '%s';%n", row[0], row[1]));
    }

    Bundle bundle =
        new Bundle(Bundle.KILN, "dropin", "functions: [all, external]", "brickhouse_classes: true");
    run(bundle.addJar(), "SET hive.fetch.task.conversion=none");
    session().executeScript(script.toString());
    Tables.create(session());

    expect(
        "SELECT to_json(from_json(event, 'struct<user_id:int>')), add_days(day, 2),"
            + " join_array(words, '-'), salted_bigint_key(id), increment_counter('g', 'n', 3)"
            + " FROM sample",
        "{\"user_id\":7} | 20240301 | to-be-or | 0001:1 | 3");
    expect(
        "SELECT shop, sort_array(collect(amount)), estimated_reach(sketch_set(item)),"
            + " hll_est_cardinality(hyperloglog(item)) FROM sales WHERE shop = 'south' GROUP BY"
            + " shop",
        "south | [5,7,9] | 2 | 2");
    expect("SELECT n FROM sample LATERAL VIEW numeric_range(id, 3) r AS n", "1", "2");
  }
}
