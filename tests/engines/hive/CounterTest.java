package kiln.engines;

import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.tez.common.counters.TezCounters;

/** Counters as the finished job reports them. */
final class CounterTest extends EngineTest {
  /** Keeps the counters of the latest query. */
  public static final class Witness implements ExecuteWithHookContext {
    private static TezCounters latest;

    @Override
    public void run(HookContext query) {
      Utilities.getTezTasks(query.getQueryPlan().getRootTasks())
          .forEach(task -> latest = task.getTezCounters());
    }

    static void watch(Session session) {
      session.execute("SET hive.exec.post.hooks=" + Witness.class.getName());
      session.execute("SET hive.tez.exec.print.summary=true");
    }

    static long valueOf(String group, String name) {
      return latest.findCounter(group, name).getValue();
    }
  }

  @Test
  void mapAndReduceTasksMoveTheJobsCounters() {
    Bundle.external().register(session(), engine().dialect());
    Tables.create(session());
    Witness.watch(session());
    run(
        "SELECT increment_counter('shöps', 'groups', 1), max(seen) FROM"
            + " (SELECT shop, increment_counter('shöps', shop, amount) AS seen FROM sales) s"
            + " GROUP BY shop");
    Check.equal(75L, Witness.valueOf("shöps", "north"), "north");
    Check.equal(21L, Witness.valueOf("shöps", "south"), "south");
    Check.equal(3L, Witness.valueOf("shöps", "groups"), "groups");
  }

  @Test
  void explodedXunitsAreCounted() {
    Bundle.standard().register(session(), engine().dialect());
    Tables.create(session());
    Witness.watch(session());
    expect(
        "SELECT count(*) FROM sample LATERAL VIEW xunit_explode(array(named_struct('dim', 'time',"
            + " 'attr_names', array('day', 'half'), 'attr_values', array(day, 'am|pm')))) x",
        "4");
    Check.equal(3L, Witness.valueOf("XUnitExplode", "NumXUnits"), "the rows other than /G");
  }
}
