package kiln.bridge;

/**
 * Whether folding has been making a site's logs smaller. It does not for an aggregate that keeps
 * every row, and then most folds are left out; the few that are made notice when that changes.
 */
final class FoldHistory {
  private static final int MOST_SKIPS = 32;

  /** A log this long is always folded, so that no wrong guess can cost more than this a group. */
  private static final int LONGEST_GUESS = 1 << 20;

  private int skips;
  private int skipsLeft;

  boolean isWorthIt(int logSize) {
    if (skipsLeft == 0 || logSize > LONGEST_GUESS) {
      return true;
    }
    skipsLeft--;
    return false;
  }

  void record(int sizeBefore, int sizeAfter) {
    boolean hasSaved = sizeAfter < sizeBefore - sizeBefore / 4;
    skips = hasSaved ? 0 : Math.min(MOST_SKIPS, 2 * skips + 1);
    skipsLeft = skips;
  }
}
