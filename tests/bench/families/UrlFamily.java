package families;

import static bench.Columns.UNIQUE_ID;
import static bench.Columns.WORD;
import static bench.Columns.constant;
import static bench.Columns.formatted;
import static bench.Columns.integer;
import static bench.Columns.oneOf;
import static bench.Columns.sentence;
import static bench.Columns.vector;

import bench.Column;
import bench.Family;

/** The URL functions, each beside what a Hive user would otherwise run. */
public final class UrlFamily extends Family {
  private static final Column URL =
      formatted(
          "https://%s.shop%d.%s/item/%d?utm_source=news&session=%s&page=%d&q=red+caf%%C3%%A9#top",
          oneOf("www", "m", "eu.cdn"),
          integer(1, 999),
          oneOf("com", "co.uk", "de", "github.io"),
          integer(1, 99_999),
          UNIQUE_ID,
          integer(1, 50));
  private static final Column AGENT =
      formatted(
          "Mozilla/5.0 (%s) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/%d.0.%d.0 Safari/537.36",
          oneOf(
              "Windows NT 10.0; Win64; x64",
              "Macintosh; Intel Mac OS X 10_15_7",
              "Linux; Android 12; SM-G991B",
              "Linux; Android 13; Pixel 6"),
          integer(90, 120),
          integer(4_000, 6_000));
  private static final String REFLECT = "generic.GenericUDFReflect";
  private static final Column UTF_8 = constant("UTF-8");

  public UrlFamily() {
    for (String decode : new String[] {"url_decode", "try_url_decode"}) {
      builtIn(decode, REFLECT)
          .peerTakes(constant("java.net.URLDecoder"), constant("decode"), URL, UTF_8)
          .on("beside reflect", URL);
    }
    encode("a word", WORD);
    encode("100 words", sentence(100));
    builtIn("url_extract_parameter", "UDFParseUrl")
        .peerTakes(URL, constant("QUERY"), constant("page"))
        .on("beside parse_url", URL, constant("page"));
    builtIn("url_remove_parameters", "UDFRegExpReplace")
        .peerTakes(URL, constant("utm_source=[^&#]*&"), constant(""))
        .on("beside regexp_replace", URL, constant(vector(1, constant("utm_source"))));

    // These built-ins give only part of the answer.
    builtIn("url_extract_parameters", "generic.GenericUDFStringToMap")
        .incomparable()
        .peerTakes(URL, constant("[?&]"), constant("="))
        .on("beside str_to_map", URL);
    builtIn("url_registered_domain", "UDFParseUrl")
        .incomparable()
        .peerTakes(URL, constant("HOST"))
        .on("beside parse_url", URL);
    builtIn("parse_user_agent", "UDFRegExpExtract")
        .incomparable()
        .peerTakes(AGENT, constant("(Edg|OPR|Firefox|Chrome|Safari)/([0-9.]+)"), constant(1))
        .on("beside one regexp_extract", AGENT);
  }

  private void encode(String label, Column text) {
    builtIn("url_encode", REFLECT)
        .peerTakes(constant("java.net.URLEncoder"), constant("encode"), text, UTF_8)
        .on(label + ", beside reflect", text);
  }
}
