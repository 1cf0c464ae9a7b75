package stored;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.List;
import java.util.TreeMap;

/** Kiln's sketches beside ones made with the JDK's MD5. */
record Sketches(Session session) {
  void exchange() throws Exception {
    List<String> keys = session.keys(20_000, 300);
    TreeMap<Long, String> byHash = new TreeMap<>();
    for (String key : keys) {
      byte[] digest =
          MessageDigest.getInstance("MD5").digest(key.getBytes(StandardCharsets.UTF_16LE));
      byHash.put(ByteBuffer.wrap(digest).order(ByteOrder.LITTLE_ENDIAN).getLong(), key);
    }
    List<String> sketch = byHash.values().stream().limit(5000).toList();
    session.expect("sketch_set", sketch, session.result("sketch_set", "string", keys));
    List<List<String>> parts = List.of(sketch, keys.subList(0, 9000), keys.subList(8000, 8003));
    session.expect("union_sketch", sketch, session.result("union_sketch", "array<string>", parts));
    session.expect(
        "sketch_hashes",
        List.copyOf(byHash.keySet()),
        session.result("sketch_hashes", "array<string>", List.of(keys)));
  }
}
