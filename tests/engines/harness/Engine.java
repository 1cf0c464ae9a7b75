package kiln.engines;

/** A SQL engine inside this JVM. A JVM has one, which its class path decides. */
interface Engine {
  /** Opens a session with no jars, temporary functions or settings. Tables outlive sessions. */
  Session openSession();

  /** The name of this engine's script in a bundle: hive4, spark3. */
  String dialect();

  /** Starts the engine that this JVM's {@code jvm.options} names. */
  static Engine start() {
    try {
      Class<?> type = Class.forName(System.getProperty("kiln.engine"));
      return type.asSubclass(Engine.class).getDeclaredConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("the engine did not start", e);
    }
  }
}
