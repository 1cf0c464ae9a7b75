package kiln.engines;

import java.util.Objects;

/** Assertions. */
final class Check {
  private Check() {}

  static void isTrue(boolean condition, String otherwise) {
    if (!condition) {
      throw new AssertionError(otherwise);
    }
  }

  static void equal(Object expected, Object actual, String what) {
    isTrue(
        Objects.equals(expected, actual),
        what + "\n      expected: " + expected + "\n      but got:  " + actual);
  }

  static void contains(String text, String... parts) {
    for (String part : parts) {
      isTrue(text.contains(part), "expected \"" + part + "\" in: " + text);
    }
  }
}
