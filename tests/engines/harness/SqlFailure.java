package kiln.engines;

/** A failed statement. The message is what the engine tells its user. */
final class SqlFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  SqlFailure(String message, Throwable cause) {
    super(message, cause);
  }
}
