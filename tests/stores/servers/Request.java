package kiln.stores;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** An HTTP request. Bytes are held as strings of ISO 8859-1. */
final class Request {
  final String method;
  final String target;
  final Map<String, String> headers = new TreeMap<>();
  String body;

  Request(Socket client) throws IOException {
    InputStream in = client.getInputStream();
    String[] words = readLine(in).split(" ");
    method = words[0];
    target = words[1];
    for (String line = readLine(in); !line.isEmpty(); line = readLine(in)) {
      String[] parts = line.split(": *", 2);
      headers.put(parts[0].toLowerCase(Locale.ROOT), parts[1]);
    }
    if (headers.remove("expect") != null) {
      client.getOutputStream().write("HTTP/1.1 100 Continue\r\n\r\n".getBytes(ISO_8859_1));
    }
    int size = Integer.parseInt(headers.getOrDefault("content-length", "0"));
    body = new String(in.readNBytes(size), ISO_8859_1);
  }

  private static String readLine(InputStream in) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int next = in.read(); next != '\n'; next = in.read()) {
      if (next < 0) {
        throw new EOFException();
      }
      line.append((char) next);
    }
    return line.toString().trim();
  }

  /** The request line and the headers, on one line. */
  String summary() {
    return method + " " + target + " " + headers;
  }

  /** As it is passed on, asking the server to close the connection after its answer. */
  byte[] toBytes() {
    StringBuilder text = new StringBuilder(method + " " + target + " HTTP/1.1\r\n");
    headers.forEach((name, value) -> text.append(name + ": " + value + "\r\n"));
    return (text + "Connection: close\r\n\r\n" + body).getBytes(ISO_8859_1);
  }

  /** `status` may be followed by header lines. */
  static String answer(String status, String body) {
    return String.format(
        "HTTP/1.1 %s\r\nContent-Length: %d\r\nConnection: close\r\n\r\n%s",
        status, body.length(), body);
  }
}
