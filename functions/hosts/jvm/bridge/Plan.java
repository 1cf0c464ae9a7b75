package kiln.bridge;

/** C's answer to a {@link Request}. */
public final class Plan {
  /** By argument; null for one that does not cross with each row, such as a constant. */
  public final Type[] arguments;

  /** By argument: whether it must be left out of plans and messages. */
  public final boolean[] secrets;

  public final Type result;

  /** The size at which a new group's log is first folded. */
  final int firstThreshold;

  /** Whether replaying a row would repeat an effect. */
  final boolean foldsOnce;

  Plan(Input in) {
    firstThreshold = in.readInt();
    foldsOnce = in.readInt() != 0;
    arguments = new Type[in.readInt()];
    secrets = new boolean[arguments.length];
    for (int i = 0; i < arguments.length; i++) {
      secrets[i] = in.readByte() != 0;
      if (in.readByte() != 0) {
        arguments[i] = Type.readFromPlan(in);
      }
    }
    result = Type.readFromPlan(in);
  }
}
