package kiln.bridge;

/** The tags of core/wire.h, as constants that the compiler can fold. */
public final class Tag {
  public static final int NULL = 0;
  public static final int BOOLEAN = Kind.BOOLEAN.ordinal();
  public static final int INT = Kind.INT.ordinal();
  public static final int BIGINT = Kind.BIGINT.ordinal();
  public static final int DECIMAL = Kind.DECIMAL.ordinal();
  public static final int FLOAT = Kind.FLOAT.ordinal();
  public static final int DOUBLE = Kind.DOUBLE.ordinal();
  public static final int STRING = Kind.STRING.ordinal();
  public static final int ARRAY = Kind.ARRAY.ordinal();
  public static final int MAP = Kind.MAP.ordinal();
  public static final int STRUCT = Kind.STRUCT.ordinal();

  public static final int HELD = 32;
  public static final int HELD_CONTENTS = 33;
  public static final int ELEMENT = 34;
  public static final int ELEMENTS = 35;
  public static final int LOOKUP = 36;

  /** In nanoseconds: the first of two instants that look alike when clocks go back. */
  public static final int FIRST_OF_TWO = 1 << 31;

  static final int SHORT = 64;
  static final int LONGEST_SHORT = 255 - SHORT;

  private Tag() {}
}
