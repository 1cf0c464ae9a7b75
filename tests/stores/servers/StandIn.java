package kiln.stores;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Stands between kiln and the real servers, and injects the faults in the file {@code faults}. Each
 * line there has, between tabs: how many times, a pattern for the request, the fault, and for
 * {@code answer} a status and a body. Every request is added to the file {@code requests}.
 */
final class StandIn {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
  private static final Path FAULTS = Path.of("faults");

  private final ServerSocket listener = new ServerSocket(0, 50, LOOPBACK);
  private final Google google = new Google();
  private final int s3Port;
  private final int nameNodePort;
  private final int dataNodePort;

  private StandIn(String[] ports) throws IOException {
    s3Port = Integer.parseInt(ports[0]);
    nameNodePort = Integer.parseInt(ports[1]);
    dataNodePort = Integer.parseInt(ports[2]);
  }

  public static void main(String[] ports) throws IOException {
    StandIn server = new StandIn(ports);
    Files.writeString(FAULTS, "");
    Files.writeString(Path.of("address"), "127.0.0.1:" + server.listener.getLocalPort());
    while (true) {
      Socket client = server.listener.accept();
      new Thread(() -> server.serve(client)).start();
    }
  }

  private void serve(Socket client) {
    try (client) {
      client.getOutputStream().write(respond(new Request(client), client).getBytes(ISO_8859_1));
    } catch (IOException | GeneralSecurityException failure) {
      failure.printStackTrace();
    }
  }

  private String respond(Request request, Socket client)
      throws IOException, GeneralSecurityException {
    String[] fault = takeFault(request.summary());
    switch (fault[2]) {
      case "none":
        return forward(request);
      case "answer":
        return Request.answer(
            fault[3].replace("|", "\r\n"),
            fault[4].replace("REQUEST", request.summary().replace("&", " ")));
      case "cut":
        return "";
      case "lose-answer":
        forward(request);
        return "";
      case "cut-answer":
        String whole = forward(request);
        return whole.substring(0, whole.length() - 100);
      case "damage":
        request.body = (char) (request.body.charAt(0) ^ 1) + request.body.substring(1);
        return forward(request);
      case "stall":
        client.getInputStream().transferTo(OutputStream.nullOutputStream());
        return "";
      default:
        throw new IllegalArgumentException(fault[2]);
    }
  }

  private static synchronized String[] takeFault(String summary) throws IOException {
    Files.write(
        Path.of("requests"),
        List.of(summary),
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
    List<String> lines = Files.readAllLines(FAULTS);
    for (int i = 0; i < lines.size(); i++) {
      String[] fault = lines.get(i).split("\t", -1);
      int left = Integer.parseInt(fault[0]);
      if (left > 0 && Pattern.compile(fault[1]).matcher(summary).find()) {
        fault[0] = Integer.toString(left - 1);
        lines.set(i, String.join("\t", fault));
        Files.write(FAULTS, lines);
        return fault;
      }
    }
    return new String[] {"", "", "none"};
  }

  private String forward(Request request) throws IOException, GeneralSecurityException {
    if (request.target.startsWith("/" + Google.BUCKET + "/")) {
      return google.respond(request);
    }
    int hdfsPort = request.target.contains("namenoderpcaddress=") ? dataNodePort : nameNodePort;
    try (Socket server =
        new Socket(LOOPBACK, request.target.startsWith("/webhdfs/") ? hdfsPort : s3Port)) {
      server.getOutputStream().write(request.toBytes());
      String answer = new String(server.getInputStream().readAllBytes(), ISO_8859_1);
      // So that requests for the data node come here too.
      return answer.replaceFirst(
          "(?m)^Location: http://[^/]+", "Location: http://127.0.0.1:" + listener.getLocalPort());
    }
  }
}
