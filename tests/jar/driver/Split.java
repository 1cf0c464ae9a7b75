package driver;

/**
 * How an aggregate's rows are divided. Each task takes an equal run of the rows and deals them to
 * the groups in turn, so there are {@code tasks * groups} partial results.
 *
 * @param rows how many to feed; past the last of those given, they start again
 * @param combines whether each partial result also passes through a combiner
 */
public record Split(int rows, int tasks, int groups, boolean combines) {
  int firstRowOf(int task) {
    return (int) ((long) rows * task / tasks);
  }
}
