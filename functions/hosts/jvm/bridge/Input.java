package kiln.bridge;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Reads the wire format of core/wire.h, which C has already checked against the type. */
public final class Input {
  private byte[] bytes;
  private ByteBuffer words;
  private int at;
  private int end;
  private boolean hasShrunk;

  public Input() {
    use(new byte[Capacity.SMALLEST]);
  }

  Input(byte[] whole) {
    use(whole);
    end = whole.length;
  }

  private void use(byte[] storage) {
    bytes = storage;
    words = ByteBuffer.wrap(storage).order(ByteOrder.LITTLE_ENDIAN);
  }

  void load(ByteBuffer source, int size) {
    if (!Capacity.suits(bytes.length, size)) {
      hasShrunk = size < bytes.length;
      use(new byte[Capacity.toHold(size)]);
    }
    if (size > Capacity.FEW_WORDS) {
      ((Buffer) source).clear();
      source.get(bytes, 0, size);
    } else {
      int copied = 0;
      do {
        words.putLong(copied, source.getLong(copied));
        copied += Long.BYTES;
      } while (copied < size);
    }
    at = 0;
    end = size;
  }

  /** Reads what was just written there, without a copy. */
  public void share(Output written) {
    if (bytes != written.bytes) {
      use(written.bytes);
    }
    at = 0;
    end = written.size;
  }

  /** True once when a huge result has given way to a small one, so that its objects can go too. */
  public boolean takeHasShrunk() {
    boolean had = hasShrunk;
    hasShrunk = false;
    return had;
  }

  public int remaining() {
    return end - at;
  }

  public byte[] bytes() {
    return bytes;
  }

  /** Moves past that many bytes, and gives the place in {@link #bytes} where they start. */
  public int skip(int length) {
    int start = at;
    at = start + length;
    return start;
  }

  public int peekByte() {
    return bytes[at] & 0xFF;
  }

  public int readByte() {
    return bytes[at++] & 0xFF;
  }

  public int readInt() {
    return words.getInt(skip(Integer.BYTES));
  }

  public long readLong() {
    return words.getLong(skip(Long.BYTES));
  }

  public float readFloat() {
    return Float.intBitsToFloat(readInt());
  }

  public double readDouble() {
    return Double.longBitsToDouble(readLong());
  }

  public BigDecimal readDecimal(int scale) {
    long low = readLong();
    long high = readLong();
    if (high == low >> (Long.SIZE - 1)) {
      return BigDecimal.valueOf(low, scale);
    }
    byte[] bigEndian = ByteBuffer.allocate(2 * Long.BYTES).putLong(high).putLong(low).array();
    return new BigDecimal(new BigInteger(bigEndian), scale);
  }

  /** The length of the string or binary that has this tag. */
  public int readLength(int tag) {
    return tag >= Tag.SHORT ? tag - Tag.SHORT : readInt();
  }

  public String readString(int tag) {
    int length = readLength(tag);
    return new String(bytes, skip(length), length, StandardCharsets.UTF_8);
  }
}
