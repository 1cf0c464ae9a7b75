package stored;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import org.apache.hadoop.util.bloom.BloomFilter;
import org.apache.hadoop.util.bloom.Key;
import org.apache.hadoop.util.hash.Hash;

/** Kiln's Bloom filters beside Hadoop's. */
record BloomFilters(Session session) {
  private static final String TWO_STRINGS = "string,string";

  void exchange() throws Exception {
    for (int hash : new int[] {Hash.JENKINS_HASH, Hash.MURMUR_HASH}) {
      for (int bits : new int[] {1, 61, 4096, 10_007}) {
        readHadoops(bits, hash);
      }
    }
    // Past 450,000 keys the state is the filter itself, and no longer a list of bits.
    writeForHadoop(session.keys(100, 40));
    writeForHadoop(session.keys(1_400_000, 8));
  }

  private void readHadoops(int bits, int hash) throws Exception {
    String shape = " of " + bits + " bits, hash " + hash;
    List<String> keys = session.keys(2000, 40);
    BloomFilter a = filled(new BloomFilter(bits, 3, hash), keys.subList(0, 1 + bits / 10));
    BloomFilter b = filled(new BloomFilter(bits, 3, hash), keys.subList(bits / 20, 1 + bits / 6));
    session.expect(
        "bloom_contains" + shape,
        keys.stream().map(key -> a.membershipTest(key(key))).toList(),
        session.over("bloom_contains", TWO_STRINGS, keys, text(a)));

    List<String> first = List.of(text(a));
    BloomFilter both = parse(text(a));
    both.and(b);
    session.expect(
        "bloom_and" + shape, text(both), session.result("bloom_and", TWO_STRINGS, first, text(b)));
    a.or(b);
    session.expect(
        "bloom_or" + shape, text(a), session.result("bloom_or", TWO_STRINGS, first, text(b)));
    Object inverse = session.result("bloom_not", "string", List.of(text(b)));
    b.not();
    session.expect("bloom_not" + shape, text(b), inverse);
  }

  private void writeForHadoop(List<String> keys) throws Exception {
    String written = (String) session.result("bloom", "string", keys);
    BloomFilter read = parse(written);
    session.expect(
        "Hadoop finds every key",
        true,
        keys.stream().allMatch(key -> read.membershipTest(key(key))));
    BloomFilter own = filled(new BloomFilter(115_415_604, 8, Hash.JENKINS_HASH), keys);
    session.expect("bloom of " + keys.size() + " keys", text(own), written);
  }

  private static Key key(String text) {
    return new Key(text.getBytes(StandardCharsets.UTF_8));
  }

  private static BloomFilter filled(BloomFilter filter, List<String> keys) {
    keys.forEach(key -> filter.add(key(key)));
    return filter;
  }

  private static String text(BloomFilter filter) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    filter.write(new DataOutputStream(bytes));
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  private static BloomFilter parse(String text) throws IOException {
    BloomFilter filter = new BloomFilter();
    filter.readFields(
        new DataInputStream(new ByteArrayInputStream(Base64.getDecoder().decode(text))));
    return filter;
  }
}
