package stored;

import java.nio.ByteBuffer;
import java.util.List;

/** Kiln's HyperLogLogs beside those of one stream-lib. An old one knows only layout 1. */
record HyperLogLogs(Session session, StreamLib library, boolean isOld) {
  void exchange() throws Exception {
    for (int precision = 4; precision <= 16; precision++) {
      // From empty registers, through the range whose bias is corrected, to beyond it.
      for (double load : new double[] {0.1, 0.6, 1.5, 3, 7}) {
        exchangeDense(precision, session.keys(3 + (int) (load * (1 << precision)), 20));
      }
    }
    for (int[] precisions : new int[][] {{10, 14}, {12, 25}, {14, 20}, {16, 25}}) {
      exchangeSparse(precisions[0], precisions[1], session.keys(300, 20));
    }
    // Old versions cannot estimate above 18.
    if (!isOld) {
      byte[] wide = library.write(19, 0, session.keys(5000, 20));
      session.expect("estimate at precision 19", library.estimate(wide), estimate(wide));
    }
  }

  private void exchangeDense(int precision, List<String> items) throws Exception {
    String where = " of " + items.size() + " at precision " + precision + (isOld ? ", old" : "");
    byte[] theirs = library.write(precision, 0, items);
    byte[] ours = readable(session.result("hyperloglog", "string,int", items, precision));
    session.expect("hyperloglog" + where, theirs, ours);
    // Old versions have a typing error in the threshold for 14.
    if (!isOld || precision != 14) {
      session.expect("estimate" + where, library.estimate(ours), estimate(theirs));
    }
    byte[] other = library.write(precision, 0, session.keys(items.size() / 2, 20));
    Object merged = session.result("union_hyperloglog", "binary", List.of(theirs, other, theirs));
    session.expect("union_hyperloglog" + where, library.merge(ours, other), readable(merged));
  }

  private void exchangeSparse(int precision, int sparse, List<String> items) throws Exception {
    String where = " at precisions " + precision + " and " + sparse + (isOld ? ", old" : "");
    byte[] first = library.write(precision, sparse, items.subList(0, 200));
    byte[] second = library.write(precision, sparse, items.subList(100, 300));
    session.expect("sparse estimate" + where, library.estimate(first), estimate(first));

    byte[] merged = combine(first, second);
    byte[] whole = library.write(precision, sparse, items);
    session.expect("sparse merge" + where, isOld ? combine(whole, whole) : whole, merged);
    if (!isOld) {
      session.expect("merge read back" + where, library.estimate(merged), estimate(merged));
    }
    byte[] mixed = combine(first, library.write(precision, 0, items.subList(100, 300)));
    session.expect(
        "sparse with dense" + where, library.write(precision, 0, items), readable(mixed));
  }

  private Object estimate(byte[] stored) throws Exception {
    return session.result("hll_est_cardinality", "binary", List.of(stored));
  }

  private byte[] combine(byte[] a, byte[] b) throws Exception {
    return (byte[]) session.result("combine_hyperloglog", "binary,binary", List.of(a), (Object) b);
  }

  /**
   * A dense value of Kiln's, for an old library with the header of layout 1 in place of its own.
   */
  private byte[] readable(Object result) {
    byte[] stored = (byte[]) result;
    if (!isOld) {
      return stored;
    }
    int precision = stored[4];
    int size = 4 * ((1 << precision) / 6 + 1);
    ByteBuffer old = ByteBuffer.allocate(16 + size).putInt(precision).putInt(0).putInt(0);
    return old.putInt(size).put(stored, stored.length - size, size).array();
  }
}
