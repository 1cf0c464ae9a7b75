package driver;

import java.util.Locale;

/** The kinds of object in which engines hand over their values. */
public enum Form {
  /** Writables in standard lists and maps, as from ORC, Parquet or another function. */
  WRITABLE,
  /** Views of Hive's binary rows, as after a shuffle. They are reused from row to row. */
  LAZY,
  /** Views of a text table's lines, also reused. */
  TEXT,
  /** Strings, boxed numbers and collections of them, as from Spark. */
  JAVA;

  public static Form named(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
