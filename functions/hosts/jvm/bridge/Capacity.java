package kiln.bridge;

/** How reused buffers grow, and when one that a huge row left behind is let go. */
final class Capacity {
  static final int SMALLEST = 256;

  /** Up to this size, copying word by word is quicker than a bulk copy. */
  static final int FEW_WORDS = 32;

  private static final int LARGE = 1 << 20;
  private static final int LARGEST = Integer.MAX_VALUE - 8;

  private Capacity() {}

  static int toHold(int size) {
    return (int) Math.min(LARGEST, Math.max(SMALLEST, size + size / 2L));
  }

  static boolean isWasteful(int capacity, int size) {
    return capacity > LARGE && size < capacity / 8;
  }

  static boolean suits(int capacity, int size) {
    return size <= capacity && !isWasteful(capacity, size);
  }
}
