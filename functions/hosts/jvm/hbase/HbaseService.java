package kiln.bridge.hbase;

import java.util.List;
import kiln.bridge.Service;

/** Stands before the classes that need HBase, so that they load only when it is there and used. */
public final class HbaseService implements Service {
  private Service tables;

  @Override
  public Object answer(List<?> request) throws Exception {
    if (tables == null) {
      try {
        Class.forName(
            "org.apache.hadoop.hbase.client.ConnectionFactory", false, getClass().getClassLoader());
      } catch (ClassNotFoundException e) {
        return ABSENT;
      }
      tables = new Tables();
    }
    return tables.answer(request);
  }
}
