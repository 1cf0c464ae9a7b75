package kiln.bridge;

/** A failure in Kiln, which each engine's classes pass on as that engine's own exception. */
public final class KilnException extends Exception {
  private static final long serialVersionUID = 1;

  public KilnException(String message) {
    super(message);
  }
}
