package stored;

import java.lang.reflect.Array;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;

/** One version's HyperLogLogPlus. Two versions cannot share a class path, hence the reflection. */
final class StreamLib {
  private static final String PACKAGE = "com.clearspring.analytics.stream.cardinality.";

  private final Class<?> counter;
  private final Class<?> builder;
  private final Class<?> counters;

  StreamLib(Path jar) throws Exception {
    ClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null);
    counter = loader.loadClass(PACKAGE + "HyperLogLogPlus");
    builder = loader.loadClass(PACKAGE + "HyperLogLogPlus$Builder");
    counters = loader.loadClass(PACKAGE + "ICardinality").arrayType();
  }

  /** It starts sparse unless {@code sparsePrecision} is 0. */
  byte[] write(int precision, int sparsePrecision, List<String> items) throws Exception {
    Object made =
        counter.getConstructor(int.class, int.class).newInstance(precision, sparsePrecision);
    var offer = counter.getMethod("offer", Object.class);
    for (String item : items) {
      offer.invoke(made, item);
    }
    // Old versions write only what an estimate has first flushed.
    counter.getMethod("cardinality").invoke(made);
    return bytesOf(made);
  }

  long estimate(byte[] stored) throws Exception {
    return (Long) counter.getMethod("cardinality").invoke(read(stored));
  }

  byte[] merge(byte[] a, byte[] b) throws Exception {
    Object others = Array.newInstance(counters.componentType(), 1);
    Array.set(others, 0, read(b));
    return bytesOf(counter.getMethod("merge", counters).invoke(read(a), others));
  }

  private Object read(byte[] stored) throws Exception {
    return builder.getMethod("build", byte[].class).invoke(null, (Object) stored);
  }

  private byte[] bytesOf(Object made) throws Exception {
    return (byte[]) counter.getMethod("getBytes").invoke(made);
  }
}
