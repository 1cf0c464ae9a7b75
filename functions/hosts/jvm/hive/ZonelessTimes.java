package kiln.bridge.hive;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.time.ZoneId;
import java.time.ZoneOffset;
import kiln.bridge.Input;
import kiln.bridge.Kind;
import kiln.bridge.Output;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** The times of Hive 3 and later, reached by reflection because the bridge is built against 2.3. */
final class ZonelessTimes implements Times {
  private static final Class<?> DATE = hiveClass("common.type.Date");
  private static final Class<?> TIMESTAMP = hiveClass("common.type.Timestamp");
  private static final Class<?> INSTANT = hiveClass("common.type.TimestampTZ");

  private static final Method DATE_DAYS = method(DATE, "toEpochDay");
  private static final Method SET_DATE =
      method(hiveClass("serde2.io.DateWritableV2"), "set", int.class);

  private static final Method TIMESTAMP_SECONDS = method(TIMESTAMP, "toEpochSecond");
  private static final Method TIMESTAMP_NANOS = method(TIMESTAMP, "getNanos");
  private static final Method NEW_TIMESTAMP =
      method(TIMESTAMP, "ofEpochSecond", long.class, int.class);
  private static final Method SET_TIMESTAMP =
      method(hiveClass("serde2.io.TimestampWritableV2"), "set", TIMESTAMP);

  private static final Method INSTANT_SECONDS = method(INSTANT, "getEpochSecond");
  private static final Method INSTANT_NANOS = method(INSTANT, "getNanos");
  private static final Constructor<?> NEW_INSTANT =
      reflect(() -> INSTANT.getConstructor(long.class, int.class, ZoneId.class));
  private static final Method SET_INSTANT =
      method(hiveClass("serde2.io.TimestampLocalTZWritable"), "set", INSTANT);

  private interface Reflection<T> {
    T get() throws ReflectiveOperationException;
  }

  private static <T> T reflect(Reflection<T> reflection) {
    try {
      return reflection.get();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("Kiln cannot use one of this Hive's classes", e);
    }
  }

  private static Class<?> hiveClass(String name) {
    ClassLoader hive = ObjectInspector.class.getClassLoader();
    return reflect(() -> Class.forName("org.apache.hadoop.hive." + name, false, hive));
  }

  private static Method method(Class<?> owner, String name, Class<?>... parameters) {
    return reflect(() -> owner.getMethod(name, parameters));
  }

  private static Object call(Method method, Object receiver, Object... arguments) {
    return reflect(() -> method.invoke(receiver, arguments));
  }

  @Override
  public void writeDate(Object date, Output out) {
    out.writeTaggedInt(Kind.DATE.ordinal(), (Integer) call(DATE_DAYS, date));
  }

  @Override
  public void writeTimestamp(Object timestamp, Output out) {
    long seconds = (Long) call(TIMESTAMP_SECONDS, timestamp);
    out.writeTime(Kind.TIMESTAMP, seconds, (Integer) call(TIMESTAMP_NANOS, timestamp));
  }

  static void writeInstant(Object instant, Output out) {
    long seconds = (Long) call(INSTANT_SECONDS, instant);
    out.writeTime(Kind.INSTANT, seconds, (Integer) call(INSTANT_NANOS, instant));
  }

  @Override
  public void readDate(Input in, Object writable) {
    call(SET_DATE, writable, in.readInt());
  }

  @Override
  public void readTimestamp(Input in, Object writable) {
    call(SET_TIMESTAMP, writable, call(NEW_TIMESTAMP, null, in.readLong(), in.readInt()));
  }

  /** The inspector moves it to the session's zone. */
  static void readInstant(Input in, Object writable) {
    long seconds = in.readLong();
    int nanos = in.readInt();
    Object instant = reflect(() -> NEW_INSTANT.newInstance(seconds, nanos, ZoneOffset.UTC));
    call(SET_INSTANT, writable, instant);
  }
}
