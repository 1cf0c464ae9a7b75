package kiln.bridge;

/** Writes one of an engine's values, which may be null. One is chosen for each place in a type. */
public abstract class Encoder {
  public abstract void write(Object value, Output out);
}
