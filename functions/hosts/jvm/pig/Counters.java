package kiln.bridge.pig;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import kiln.bridge.Service;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.pig.tools.pigstats.PigStatusReporter;

/** The counters of the task that this thread is running, if there is one. */
final class Counters implements Service {
  /** Takes a group, a name and an amount, and gives the counter's new value. */
  @Override
  @SuppressWarnings("deprecation") // Its replacement does not give the value.
  public Object answer(List<?> request) {
    Counter counter =
        PigStatusReporter.getInstance().getCounter(text(request.get(0)), text(request.get(1)));
    if (counter == null) {
      return ABSENT;
    }
    counter.increment((Long) request.get(2));
    return counter.getValue();
  }

  private static String text(Object bytes) {
    return new String((byte[]) bytes, UTF_8);
  }
}
