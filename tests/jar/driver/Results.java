package driver;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Compares results, and describes failures. */
public final class Results {
  private static final double TOLERANCE = 1e-12;
  private static final int LONGEST_QUOTE = 200;

  private Results() {}

  /** Where the lists first differ. {@code unordered} frees each result's outermost array. */
  public static Optional<String> difference(
      List<JsonNode> expected, List<JsonNode> actual, boolean unordered) {
    if (expected.size() != actual.size()) {
      return Optional.of(actual.size() + " results, not " + expected.size() + ": " + quote(actual));
    }
    for (int i = 0; i < expected.size(); i++) {
      JsonNode wanted = expected.get(i);
      JsonNode got = actual.get(i);
      boolean asSets = unordered && wanted.isArray() && got.isArray();
      if (!(asSets ? sameInAnyOrder(wanted, got) : same(wanted, got))) {
        return Optional.of("result " + i + " is " + quote(got) + ", not " + quote(wanted));
      }
    }
    return Optional.empty();
  }

  public static Throwable rootCause(Throwable failure) {
    return failure.getCause() == null ? failure : rootCause(failure.getCause());
  }

  /** One short line. */
  public static String quote(Object value) {
    String text = value.toString().replaceAll("\\p{Cntrl}", " ");
    return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
  }

  private static boolean same(JsonNode expected, JsonNode actual) {
    if (expected.isIntegralNumber() && actual.isIntegralNumber()) {
      return expected.bigIntegerValue().equals(actual.bigIntegerValue());
    }
    if (expected.isNumber() && actual.isNumber()) {
      double error = Math.abs(expected.doubleValue() - actual.doubleValue());
      return error <= TOLERANCE * Math.abs(expected.doubleValue());
    }
    if (expected.getNodeType() != actual.getNodeType() || expected.size() != actual.size()) {
      return false;
    }
    if (expected.isArray()) {
      return IntStream.range(0, expected.size())
          .allMatch(i -> same(expected.get(i), actual.get(i)));
    }
    if (expected.isObject()) {
      return expected.properties().stream()
          .allMatch(entry -> same(entry.getValue(), actual.path(entry.getKey())));
    }
    return expected.equals(actual);
  }

  private static boolean sameInAnyOrder(JsonNode expected, JsonNode actual) {
    List<JsonNode> unmatched = sortedByText(actual);
    for (JsonNode element : sortedByText(expected)) {
      if (!removeMatch(unmatched, element)) {
        return false;
      }
    }
    return unmatched.isEmpty();
  }

  /** Sorted, an element's match is nearly always the first one left, so long arrays are quick. */
  private static List<JsonNode> sortedByText(JsonNode array) {
    List<JsonNode> elements = new LinkedList<>();
    array.forEach(elements::add);
    elements.sort(Comparator.comparing(JsonNode::asText));
    return elements;
  }

  private static boolean removeMatch(List<JsonNode> candidates, JsonNode element) {
    for (Iterator<JsonNode> rest = candidates.iterator(); rest.hasNext(); ) {
      if (same(element, rest.next())) {
        rest.remove();
        return true;
      }
    }
    return false;
  }
}
