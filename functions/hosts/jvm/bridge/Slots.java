package kiln.bridge;

import java.util.Arrays;

/** The values of the current row that stay in Java. C knows each only by the number of its slot. */
public final class Slots {
  private static final int FIRST_SLOTS = 8;

  private Object[] held = new Object[FIRST_SLOTS];
  private int[] sourceNumbers = new int[FIRST_SLOTS];
  private int count;

  /** Whether a result's tag refers to one moved value. Its slot follows. */
  public static boolean isReference(int tag) {
    return tag == Tag.HELD || tag == Tag.ELEMENT || tag == Tag.LOOKUP;
  }

  public void startRow() {
    count = 0;
  }

  public void writeWhole(Object value, int sourceNumber, Output out) {
    out.writeTaggedInt(Tag.HELD, hold(value, sourceNumber));
  }

  /** An array or map, of which C learns only the size. */
  public void writeContents(Object container, int size, int sourceNumber, Output out) {
    out.writeTaggedInt(Tag.HELD_CONTENTS, hold(container, sourceNumber));
    out.writeInt(size);
  }

  private int hold(Object value, int sourceNumber) {
    if (count == held.length) {
      held = Arrays.copyOf(held, 2 * count);
      sourceNumbers = Arrays.copyOf(sourceNumbers, 2 * count);
    }
    held[count] = value;
    sourceNumbers[count] = sourceNumber;
    return count++;
  }

  public Object value(int slot) {
    return held[slot];
  }

  /** For an engine that must know which place in the arguments a value came from. */
  public int sourceNumber(int slot) {
    return sourceNumbers[slot];
  }
}
