package kiln.engines;

import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.execution.HiveResult;
import org.apache.spark.sql.execution.SparkPlan;
import scala.collection.JavaConverters;

/** A Spark session whose rows are formatted as the spark-sql shell formats them. */
final class SparkSqlSession implements Session {
  private final SparkSession spark;

  SparkSqlSession(SparkSession spark) {
    this.spark = spark;
  }

  @Override
  @SuppressWarnings("deprecation") // What Scala 2.13 prefers to JavaConverters is not in 2.12.
  public List<String> execute(String statement) {
    SparkSession.setActiveSession(spark);
    try {
      SparkPlan plan = spark.sql(statement).queryExecution().executedPlan();
      return new ArrayList<>(JavaConverters.seqAsJavaList(HiveResult.hiveResultString(plan)));
    } catch (Exception e) {
      throw new SqlFailure(messageOf(e), e);
    }
  }

  /** Spark 4 leaves a function's reason for refusing its arguments to the exception's cause. */
  private static String messageOf(Throwable failure) {
    Throwable cause = failure.getCause();
    return failure.getMessage() + (cause == null ? "" : "\nCaused by: " + messageOf(cause));
  }

  @Override
  public void close() {
    SparkSession.clearActiveSession();
  }
}
