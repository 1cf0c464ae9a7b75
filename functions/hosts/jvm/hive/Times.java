package kiln.bridge.hive;

import kiln.bridge.Input;
import kiln.bridge.Output;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;

/** Dates and timestamps, whose classes Hive 3 replaced. An instance serves one thread. */
interface Times {
  static Times forThisHive() {
    Class<?> date = PrimitiveObjectInspectorFactory.javaDateObjectInspector.getJavaPrimitiveClass();
    return date == java.sql.Date.class ? new ZonedTimes() : new ZonelessTimes();
  }

  /** These two take a Writable or a plain Java object, whichever its inspector prefers. */
  void writeDate(Object date, Output out);

  void writeTimestamp(Object timestamp, Output out);

  void readDate(Input in, Object writable);

  void readTimestamp(Input in, Object writable);
}
