package kiln.bridge.hive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import kiln.bridge.Service;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.mapred.Counters.Counter;
import org.apache.hadoop.mapred.Reporter;

/** The counters of the MapReduce or Tez task that this thread is running, if there is one. */
final class Counters implements Service {
  /** Takes a group, a name and an amount, and gives the counter's new value. */
  @Override
  public Object answer(List<?> request) {
    MapredContext task = MapredContext.get();
    Reporter reporter = task == null ? null : task.getReporter();
    if (reporter == null) {
      return ABSENT;
    }
    String group = new String((byte[]) request.get(0), UTF_8);
    String name = new String((byte[]) request.get(1), UTF_8);
    Counter counter = reporter.getCounter(group, name);
    if (counter == null) {
      return ABSENT;
    }
    counter.increment((Long) request.get(2));
    return counter.getValue();
  }
}
