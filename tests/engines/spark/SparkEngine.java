package kiln.engines;

import org.apache.spark.sql.SparkSession;

/** Spark SQL in local mode, with the Hive support that lets it call Hive functions. */
final class SparkEngine implements Engine {
  private final SparkSession spark =
      SparkSession.builder()
          .master("local[2]")
          .config("spark.driver.host", "127.0.0.1")
          .config("spark.ui.enabled", false)
          .config("spark.sql.shuffle.partitions", 2)
          .config("spark.sql.warehouse.dir", Workspace.SCRATCH.resolve("warehouse").toString())
          .config("spark.hadoop.hive.exec.scratchdir", Workspace.SCRATCH + "/scratch")
          .config(
              "spark.hadoop.javax.jdo.option.ConnectionURL",
              "jdbc:derby:memory:metastore;create=true")
          .enableHiveSupport()
          .getOrCreate();

  /** Spark shares added jars between sessions; only functions and settings are a session's own. */
  @Override
  public Session openSession() {
    return new SparkSqlSession(spark.newSession());
  }

  @Override
  public String dialect() {
    return "spark" + spark.version().charAt(0);
  }
}
