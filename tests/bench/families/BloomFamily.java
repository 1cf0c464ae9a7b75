package families;

import static bench.Columns.UNIQUE_ID;
import static bench.Columns.constant;

import bench.Column;
import bench.Family;
import driver.Split;
import java.nio.ByteBuffer;
import java.util.Base64;

public final class BloomFamily extends Family {
  private static final int DEFAULT_BITS = 115_415_604;

  public BloomFamily() {
    Column small = filter(1024);
    Column large = filter(1 << 20);
    brickhouse("bloom", "bloom.BloomUDAF")
        .on("one group", new Split(40_000, 1, 1, false), UNIQUE_ID);
    brickhouse("bloom_contains", "bloom.BloomContainsUDF")
        .on("a column of small filters", UNIQUE_ID, small)
        .on("a small literal", UNIQUE_ID, constant(small))
        // Brickhouse decodes a literal for each row, so it keeps the small one.
        .incomparable()
        .peerTakes(UNIQUE_ID, constant(small))
        .on("a 19 MB literal, the peer's small", UNIQUE_ID, constant(filter(DEFAULT_BITS)));
    brickhouse("bloom_and", "bloom.BloomAndUDF")
        .on("1,024 bits", small, small)
        .rows(4)
        .on("a million bits", large, large);
    brickhouse("bloom_or", "bloom.BloomOrUDF")
        .on("1,024 bits", small, small)
        .rows(4)
        .on("a million bits", large, large);
    brickhouse("bloom_not", "bloom.BloomNotUDF")
        .on("1,024 bits", small)
        .rows(4)
        .on("a million bits", large);
  }

  /** With half of its bits set, as a filter has at the load that it was sized for. */
  private static Column filter(int bitCount) {
    return new Column(
        "string",
        random -> {
          byte[] bits = new byte[(bitCount + 7) / 8];
          random.nextBytes(bits);
          ByteBuffer stored = ByteBuffer.allocate(13 + bits.length);
          stored.putInt(-1).putInt(8).put((byte) 0).putInt(bitCount).put(bits);
          return Base64.getEncoder().encodeToString(stored.array());
        });
  }
}
