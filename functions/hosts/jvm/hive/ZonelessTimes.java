package kiln.bridge.hive;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.time.ZoneId;
import java.time.ZoneOffset;
import kiln.bridge.Input;
import kiln.bridge.Kind;
import kiln.bridge.Output;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/**
 * The times of Hive 3 and later. The bridge is built against 2.3, so it reaches them by method
 * handles, in whose types Hive's classes become Object.
 */
final class ZonelessTimes implements Times {
  private static final Class<?> DATE = hiveClass("common.type.Date");
  private static final Class<?> DATE_WRITABLE = hiveClass("serde2.io.DateWritableV2");
  private static final MethodHandle DATE_DAYS = method(DATE, "toEpochDay");
  private static final MethodHandle WRITABLE_DAYS = method(DATE_WRITABLE, "getDays");
  private static final MethodHandle SET_DATE = method(DATE_WRITABLE, "set", int.class);

  private static final Class<?> TIMESTAMP = hiveClass("common.type.Timestamp");
  private static final Class<?> TIMESTAMP_WRITABLE = hiveClass("serde2.io.TimestampWritableV2");
  private static final MethodHandle GET_TIMESTAMP = method(TIMESTAMP_WRITABLE, "getTimestamp");
  private static final MethodHandle TIMESTAMP_SECONDS = method(TIMESTAMP, "toEpochSecond");
  private static final MethodHandle TIMESTAMP_NANOS = method(TIMESTAMP, "getNanos");
  private static final MethodHandle NEW_TIMESTAMP =
      method(TIMESTAMP, "ofEpochSecond", long.class, int.class);
  private static final MethodHandle SET_TIMESTAMP = method(TIMESTAMP_WRITABLE, "set", TIMESTAMP);

  private static final Class<?> INSTANT = hiveClass("common.type.TimestampTZ");
  private static final MethodHandle INSTANT_SECONDS = method(INSTANT, "getEpochSecond");
  private static final MethodHandle INSTANT_NANOS = method(INSTANT, "getNanos");
  private static final MethodHandle NEW_INSTANT =
      constructor(INSTANT, long.class, int.class, ZoneId.class);
  private static final MethodHandle SET_INSTANT =
      method(hiveClass("serde2.io.TimestampLocalTZWritable"), "set", INSTANT);

  private static Class<?> hiveClass(String name) {
    ClassLoader hive = ObjectInspector.class.getClassLoader();
    try {
      return Class.forName("org.apache.hadoop.hive." + name, false, hive);
    } catch (ClassNotFoundException e) {
      throw unchecked(e);
    }
  }

  private static MethodHandle method(Class<?> owner, String name, Class<?>... parameters) {
    try {
      return erased(MethodHandles.publicLookup().unreflect(owner.getMethod(name, parameters)));
    } catch (ReflectiveOperationException e) {
      throw unchecked(e);
    }
  }

  private static MethodHandle constructor(Class<?> owner, Class<?>... parameters) {
    try {
      return erased(
          MethodHandles.publicLookup().findConstructor(owner, methodType(void.class, parameters)));
    } catch (ReflectiveOperationException e) {
      throw unchecked(e);
    }
  }

  private static MethodHandle erased(MethodHandle handle) {
    return handle.asType(handle.type().erase());
  }

  private static RuntimeException unchecked(Throwable thrown) {
    if (thrown instanceof Error) {
      throw (Error) thrown;
    }
    return new IllegalStateException("Kiln cannot pass a date or time to or from Hive", thrown);
  }

  @Override
  public void writeDate(Object date, Output out) {
    int days;
    try {
      days =
          DATE.isInstance(date)
              ? (int) DATE_DAYS.invokeExact(date)
              : (int) WRITABLE_DAYS.invokeExact(date);
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
    out.writeTaggedInt(Kind.DATE.ordinal(), days);
  }

  @Override
  public void writeTimestamp(Object timestamp, Output out) {
    long seconds;
    int nanos;
    try {
      Object plain = timestamp;
      if (!TIMESTAMP.isInstance(timestamp)) {
        plain = GET_TIMESTAMP.invokeExact(timestamp);
      }
      seconds = (long) TIMESTAMP_SECONDS.invokeExact(plain);
      nanos = (int) TIMESTAMP_NANOS.invokeExact(plain);
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
    out.writeTime(Kind.TIMESTAMP, seconds, nanos);
  }

  static void writeInstant(Object instant, Output out) {
    long seconds;
    int nanos;
    try {
      seconds = (long) INSTANT_SECONDS.invokeExact(instant);
      nanos = (int) INSTANT_NANOS.invokeExact(instant);
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
    out.writeTime(Kind.INSTANT, seconds, nanos);
  }

  @Override
  public void readDate(Input in, Object writable) {
    try {
      SET_DATE.invokeExact(writable, in.readInt());
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
  }

  @Override
  public void readTimestamp(Input in, Object writable) {
    try {
      Object timestamp = NEW_TIMESTAMP.invokeExact(in.readLong(), in.readInt());
      SET_TIMESTAMP.invokeExact(writable, timestamp);
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
  }

  /** The inspector moves it to the session's zone. */
  static void readInstant(Input in, Object writable) {
    try {
      Object zone = ZoneOffset.UTC;
      Object instant = NEW_INSTANT.invokeExact(in.readLong(), in.readInt(), zone);
      SET_INSTANT.invokeExact(writable, instant);
    } catch (Throwable thrown) {
      throw unchecked(thrown);
    }
  }
}
