package kiln.bridge.pig;

/**
 * A value that cannot cross. It is thrown past the encoders, and then gains the function's name.
 */
final class Misfit extends RuntimeException {
  private static final long serialVersionUID = 1;

  Misfit(String message) {
    super(message);
  }

  static Misfit ofWidth(int found, int declared) {
    return new Misfit(
        "a tuple has " + found + " fields, not " + declared + "; declare them with AS or a cast");
  }
}
