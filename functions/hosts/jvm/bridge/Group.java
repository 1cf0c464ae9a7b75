package kiln.bridge;

import java.util.Arrays;

/**
 * A group of an aggregate: the log of core/fold.h. It lives in the heap, because engines never free
 * a group, spill by heap use, and pass groups between sites that were bound alike.
 */
public final class Group {
  private static final int ROW = 'R';
  private static final byte[] EMPTY = {};

  /** A log this short is as cheap to ship as it is to fold. */
  private static final int SHORT_LOG = 128;

  private static final int FIRST_CAPACITY = 64;
  private static final int LONGEST_LOG = Integer.MAX_VALUE - 8;
  private static final int OBJECT_BYTES = 64;

  private byte[] log = EMPTY;
  private int size;
  private int foldedSize;

  /** Where the log is next folded; 0 until it has been folded once. */
  private int threshold;

  public void clear() {
    if (Capacity.isWasteful(log.length, 0)) {
      log = EMPTY;
    }
    size = 0;
    foldedSize = 0;
    threshold = 0;
  }

  /** Where a row's arguments go, before {@link #addRow}. */
  public static Output startRow(CallSite site) {
    Output row = site.startRow();
    row.writeByte(ROW);
    return row;
  }

  public void addRow(CallSite site, Output row) throws KilnException {
    addPartial(site, row.bytes, row.size);
  }

  public void addPartial(CallSite site, byte[] entries, int length) throws KilnException {
    if (length > log.length - size) {
      grow(site, (long) size + length);
    }
    System.arraycopy(entries, 0, log, size, length);
    size += length;
    if (size >= threshold && size >= site.plan.firstThreshold) {
      if (site.plan.foldsOnce || site.folds.isWorthIt(size)) {
        fold(site);
      } else {
        threshold = 2 * size;
      }
    }
  }

  private void grow(CallSite site, long needed) throws KilnException {
    if (needed > LONGEST_LOG) {
      throw site.failure("a group would pass the limit of " + LONGEST_LOG + " bytes");
    }
    long roomy = Math.max(FIRST_CAPACITY, size == 0 ? needed : 2 * needed);
    long foldedAt = Math.max(threshold, site.plan.firstThreshold) + (long) SHORT_LOG;
    log = Arrays.copyOf(log, (int) Math.max(needed, Math.min(roomy, foldedAt)));
  }

  private void fold(CallSite site) throws KilnException {
    Input folded = site.exchange(CallSite.FOLD, log, size);
    site.folds.record(size, folded.remaining());
    size = folded.remaining() - Integer.BYTES;
    foldedSize = size;
    if (!Capacity.suits(log.length, size)) {
      log = new byte[size];
    }
    System.arraycopy(folded.bytes(), folded.skip(size), log, 0, size);
    threshold = folded.readInt();
  }

  /** Makes {@link #bytes} a partial result, and gives its length. More rows may follow. */
  public int partial(CallSite site) throws KilnException {
    if (size != foldedSize
        && (site.plan.foldsOnce || (size > SHORT_LOG && site.folds.isWorthIt(size)))) {
      fold(site);
    }
    return size;
  }

  public byte[] bytes() {
    return log;
  }

  /** More rows may follow. */
  public Input result(CallSite site) throws KilnException {
    if (size != foldedSize && site.plan.foldsOnce) {
      fold(site);
    }
    return site.exchange(CallSite.FINISH, log, size);
  }

  public int heapBytes() {
    return (int) Math.min(Integer.MAX_VALUE, (long) OBJECT_BYTES + log.length);
  }
}
