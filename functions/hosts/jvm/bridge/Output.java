package kiln.bridge;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Writes the wire format of core/wire.h. It writes to the heap, where short copies are cheapest,
 * and a whole row then goes to C in one piece.
 */
public final class Output {
  /** Thrown past the encoders, and turned into an error that names the function. */
  public static final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1;

    public TooLarge(String message) {
      super(message);
    }
  }

  private static final int MAX_BYTES = 1 << 30;

  byte[] bytes;
  int size;
  private ByteBuffer words;

  public Output() {
    use(new byte[Capacity.SMALLEST]);
  }

  private void use(byte[] storage) {
    bytes = storage;
    words = ByteBuffer.wrap(storage).order(ByteOrder.LITTLE_ENDIAN);
  }

  public void clear() {
    if (Capacity.isWasteful(bytes.length, size)) {
      use(new byte[Capacity.SMALLEST]);
    }
    size = 0;
  }

  /** Makes room for that many more bytes, and gives the place where they go. */
  private int claim(int more) {
    int at = size;
    if (more > bytes.length - at) {
      grow(more);
    }
    size = at + more;
    return at;
  }

  private void grow(int more) {
    if (more > MAX_BYTES - size) {
      throw new TooLarge("a row, result or group would pass the limit of " + MAX_BYTES + " bytes");
    }
    use(Arrays.copyOf(bytes, Capacity.toHold(size + more)));
  }

  public void writeByte(int value) {
    int at = claim(1);
    bytes[at] = (byte) value;
  }

  public void writeInt(int value) {
    int at = claim(Integer.BYTES);
    words.putInt(at, value);
  }

  public void writeNull() {
    writeByte(Tag.NULL);
  }

  public void writeBoolean(boolean value) {
    writeByte(Tag.BOOLEAN);
    writeByte(value ? 1 : 0);
  }

  public void writeTaggedInt(int tag, int value) {
    int at = claim(1 + Integer.BYTES);
    bytes[at] = (byte) tag;
    words.putInt(at + 1, value);
  }

  public void writeTaggedLong(int tag, long value) {
    int at = claim(1 + Long.BYTES);
    bytes[at] = (byte) tag;
    words.putLong(at + 1, value);
  }

  public void writeFloat(float value) {
    writeTaggedInt(Tag.FLOAT, Float.floatToRawIntBits(value));
  }

  public void writeDouble(double value) {
    writeTaggedLong(Tag.DOUBLE, Double.doubleToRawLongBits(value));
  }

  /** A timestamp, instant or day-time interval. */
  public void writeTime(Kind kind, long seconds, int nanos) {
    writeTaggedLong(kind.ordinal(), seconds);
    writeInt(nanos);
  }

  /** As in Hive, a number too large for its type is NULL. */
  public void writeDecimal(BigDecimal value, Type type) {
    BigDecimal scaled = value.setScale(type.scale, RoundingMode.HALF_UP);
    if (scaled.precision() > type.precision) {
      writeNull();
      return;
    }
    BigInteger unscaled = scaled.unscaledValue();
    writeTaggedLong(Tag.DECIMAL, unscaled.longValue());
    int at = claim(Long.BYTES);
    words.putLong(at, unscaled.shiftRight(Long.SIZE).longValue());
  }

  /** A string in UTF-8, or a binary. */
  public void writeBytes(byte[] source, int start, int length) {
    int at;
    if (length <= Tag.LONGEST_SHORT) {
      at = claim(1 + length);
      bytes[at++] = (byte) (Tag.SHORT + length);
    } else {
      writeTaggedInt(Tag.STRING, length);
      at = claim(length);
    }
    System.arraycopy(source, start, bytes, at, length);
  }

  public void writeString(String text) {
    byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
    writeBytes(encoded, 0, encoded.length);
  }

  void copyTo(ByteBuffer target) {
    if (size > Capacity.FEW_WORDS) {
      ((Buffer) target).clear();
      target.put(bytes, 0, size);
      return;
    }
    int at = 0;
    do {
      target.putLong(at, words.getLong(at));
      at += Long.BYTES;
    } while (at < size);
  }

  public byte[] toByteArray() {
    return Arrays.copyOf(bytes, size);
  }
}
