package kiln.bridge;

/** Reads one value as an engine's object. One is chosen for each place in a type. */
public abstract class Decoder {
  /** An object for {@link #read} to fill, row after row. */
  public abstract Object newTarget();

  /** Gives the target, or null, or a moved value, which belongs to the engine. */
  public abstract Object read(Input in, Object target);
}
