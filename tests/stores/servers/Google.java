package kiln.stores;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigInteger;
import java.net.URLDecoder;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * A stand-in for one bucket of Google Cloud Storage's XML API. Like the real one, it ignores
 * If-None-Match on a write and refuses x-amz- headers beside its own. Its pages are tiny.
 */
final class Google {
  static final String BUCKET = "google-bucket";
  private static final int PAGE_SIZE = 2;
  private static final Pattern AUTHORIZATION =
      Pattern.compile(
          "GOOG4-HMAC-SHA256 Credential=test-key-id/(\\d{8}/auto/storage/goog4_request), "
              + "SignedHeaders=(\\S+), Signature=(\\w+)");

  private final Map<String, String> objects = new TreeMap<>();

  synchronized String respond(Request request) throws GeneralSecurityException {
    if (request.headers.keySet().stream().anyMatch(name -> name.startsWith("x-amz-"))) {
      return error(400, "ExcessHeaderValues");
    }
    String[] pathAndQuery = (request.target + "?").split("\\?", -1);
    if (!isSigned(request, pathAndQuery[0], pathAndQuery[1])) {
      return error(403, "SignatureDoesNotMatch");
    }
    String key = decoded(pathAndQuery[0].substring(BUCKET.length() + 2));
    if (key.isEmpty()) {
      return list(parameter(request, "prefix"), parameter(request, "continuation-token"));
    }
    if (request.method.equals("GET")) {
      return objects.containsKey(key)
          ? Request.answer("200 OK", objects.get(key))
          : error(404, "NoSuchKey");
    }
    if ("0".equals(request.headers.get("x-goog-if-generation-match")) && objects.containsKey(key)) {
      return error(412, "PreconditionFailed");
    }
    objects.put(key, request.body);
    return Request.answer("200 OK", "");
  }

  private String list(String prefix, String after) {
    NavigableSet<String> names = new TreeSet<>();
    for (String key : objects.keySet()) {
      if (key.startsWith(prefix)) {
        int slash = key.indexOf('/', prefix.length());
        names.add(slash < 0 ? key : key.substring(0, slash + 1));
      }
    }
    StringBuilder page = new StringBuilder();
    String last = after;
    for (int i = 0; i < PAGE_SIZE && names.higher(last) != null; i++) {
      last = names.higher(last);
      page.append(
          last.endsWith("/")
              ? element("CommonPrefixes", element("Prefix", last))
              : element("Contents", element("Key", last)));
    }
    page.append(element("IsTruncated", names.higher(last) != null));
    page.append(element("NextContinuationToken", last));
    return Request.answer("200 OK", element("ListBucketResult", page));
  }

  private static boolean isSigned(Request request, String path, String query)
      throws GeneralSecurityException {
    Matcher given = AUTHORIZATION.matcher(request.headers.getOrDefault("authorization", ""));
    if (!given.matches()) {
      return false;
    }
    StringBuilder headers = new StringBuilder();
    for (String name : given.group(2).split(";")) {
      headers.append(name + ":" + request.headers.get(name) + "\n");
    }
    String sortedQuery = String.join("&", new TreeSet<>(List.of(query.split("&"))));
    String canonical =
        String.join(
            "\n", request.method, path, sortedQuery, headers, given.group(2), sha256(request.body));
    String signed =
        String.join(
            "\n",
            "GOOG4-HMAC-SHA256",
            request.headers.get("x-goog-date"),
            given.group(1),
            sha256(canonical));
    byte[] key = "GOOG4test-secret-key".getBytes(ISO_8859_1);
    for (String part : given.group(1).split("/")) {
      key = hmac(key, part);
    }
    return hexadecimal(hmac(key, signed)).equals(given.group(3));
  }

  private static byte[] hmac(byte[] key, String text) throws GeneralSecurityException {
    Mac mac = Mac.getInstance("HmacSHA256");
    mac.init(new SecretKeySpec(key, "HmacSHA256"));
    return mac.doFinal(text.getBytes(ISO_8859_1));
  }

  private static String sha256(String text) throws GeneralSecurityException {
    return hexadecimal(MessageDigest.getInstance("SHA-256").digest(text.getBytes(ISO_8859_1)));
  }

  private static String hexadecimal(byte[] digest) {
    return String.format("%064x", new BigInteger(1, digest));
  }

  private static String parameter(Request request, String name) {
    Matcher found = Pattern.compile("[?&]" + name + "=([^&]*)").matcher(request.target);
    return found.find() ? decoded(found.group(1)) : "";
  }

  private static String decoded(String text) {
    return URLDecoder.decode(text, ISO_8859_1);
  }

  private static String element(String name, Object content) {
    return "<" + name + ">" + content + "</" + name + ">";
  }

  private static String error(int status, String code) {
    return Request.answer(status + " Refused", element("Error", element("Code", code)));
  }
}
