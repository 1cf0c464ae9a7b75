package kiln.engines;

import java.nio.file.Path;
import org.apache.pig.tools.pigstats.JobStats;
import org.apache.pig.tools.pigstats.PigStats;

/** The base of the tests in Pig. Rows are compared as DUMP prints them. */
abstract class PigTest extends EngineTest {
  /** Runs what {@code kiln bootstrap pig} prints. */
  final void register(Bundle bundle) {
    session().executeScript(bundle.snippet("pig"));
  }

  /** Starts anew with the standard bundle, and these lines of a file as the relation t. */
  final void load(String schema, String... lines) {
    close();
    register(Bundle.standard());
    run("t = LOAD '" + fileOf(lines) + "'" + (schema.isEmpty() ? "" : " AS (" + schema + ")"));
  }

  static Path fileOf(String... lines) {
    Path file = Workspace.newFolder("data").resolve("rows.tsv");
    return Workspace.write(file, String.join("\n", lines) + "\n");
  }

  /** Names a function of the standard bundle with constant arguments. */
  final void define(String alias, String classAndConstants) {
    run("DEFINE " + alias + " kiln.standard.pig." + classAndConstants);
  }

  /** Checks the rows of a relation, which is then known as r. */
  final void expectRows(String relation, String... rows) {
    run("r = " + relation);
    expect("DUMP r", rows);
  }

  final void expectSchema(String schema) {
    // FLATTEN puts this before the fields of a value that has no name.
    Check.equal(schema, output("DESCRIBE r").replace("null::", ""), "the schema");
  }

  final void expectRefusal(String relation, String... parts) {
    try {
      run("r = " + relation);
      throw new AssertionError(relation + " gave " + output("DUMP r"));
    } catch (SqlFailure failure) {
      Check.contains(failure.getMessage(), parts);
    }
  }

  /** One of Hadoop's counters, from the last job. */
  @SuppressWarnings("deprecation")
  static long counter(String group, String name) {
    JobStats job = PigStats.get().getJobGraph().getJobList().get(0);
    return job.getHadoopCounters().findCounter(group, name).getValue();
  }
}
