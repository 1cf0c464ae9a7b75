package kiln.engines;

import java.util.ArrayList;
import java.util.List;

/** Splits SQL text into statements. */
final class Script {
  private Script() {}

  /** The statements between the semicolons that are outside quotes, without -- comments. */
  static List<String> statements(String script) {
    String text = script.replaceFirst("^\uFEFF", "").replace("\r\n", "\n");
    List<String> statements = new ArrayList<>();
    StringBuilder statement = new StringBuilder();
    int at = 0;
    while (at < text.length()) {
      int end = endOfToken(text, at);
      if (text.charAt(at) == ';') {
        statements.add(statement.toString().trim());
        statement.setLength(0);
      } else if (!text.startsWith("--", at)) {
        statement.append(text, at, end);
      }
      at = end;
    }
    statements.add(statement.toString().trim());
    statements.removeIf(String::isEmpty);
    return statements;
  }

  /** A token is a comment, a quoted text or else one character. */
  private static int endOfToken(String text, int start) {
    if (text.startsWith("--", start)) {
      int lineEnd = text.indexOf('\n', start);
      return lineEnd < 0 ? text.length() : lineEnd;
    }
    if (text.startsWith("/*", start)) {
      int close = text.indexOf("*/", start + 2);
      return close < 0 ? text.length() : close + 2;
    }
    char first = text.charAt(start);
    if ("'\"`".indexOf(first) < 0) {
      return start + 1;
    }
    int at = start + 1;
    while (at < text.length() && text.charAt(at) != first) {
      boolean escapes = text.charAt(at) == '\\' && first != '`';
      at += escapes ? 2 : 1;
    }
    return Math.min(at + 1, text.length());
  }
}
