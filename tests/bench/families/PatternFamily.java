package families;

import static bench.Columns.WORD;
import static bench.Columns.constant;
import static bench.Columns.formatted;
import static bench.Columns.id;
import static bench.Columns.integer;
import static bench.Columns.sentence;

import bench.Column;
import bench.Family;
import java.util.List;

/** The text functions that Brickhouse lacks, each beside Hive's nearest built-in. */
public final class PatternFamily extends Family {
  private static final List<String> NEEDLES =
      List.of("timeout", "refused", "denied", "panic", "fatal", "overflow", "corrupt", "killed");
  private static final Column RECORD =
      formatted("%s,%s,%d,%s,%s", id(10_000), WORD, integer(1, 9_999), sentence(4), WORD);

  public PatternFamily() {
    for (int words : new int[] {8, 200}) {
      Column text = formatted("%s order=%d", sentence(words), integer(1, 99_999));
      Column pattern = constant("(\\w+)=(\\d+)");
      String label = words + " words, beside ";
      builtIn("contains_any", "generic.GenericUDFRegExp")
          .peerTakes(text, constant(String.join("|", NEEDLES)))
          .on(label + "rlike", text, constant(new Column("array<string>", random -> NEEDLES)));

      // From here on, the built-ins give another type, or only part of the answer.
      builtIn("regexp_extract_all", "UDFRegExpExtract")
          .incomparable()
          .on(label + "regexp_extract", text, pattern, constant(2));
      builtIn("regexp_count", "UDFRegExpReplace")
          .incomparable()
          .peerTakes(text, constant("[aeiou]+"), constant(""))
          .on(label + "regexp_replace", text, constant("[aeiou]+"));
      for (String function : new String[] {"strip_accents", "normalize"}) {
        builtIn(function, "generic.GenericUDFTranslate")
            .incomparable()
            .peerTakes(text, constant("àéèïöüñç"), constant("aeeiounc"))
            .on(label + "translate", text);
      }
    }
    builtIn("split_part", "generic.GenericUDFSplit")
        .incomparable()
        .peerTakes(RECORD, constant(","))
        .on("beside split", RECORD, constant(","), constant(3));
    builtIn("split_csv", "generic.GenericUDFSplit").on("beside split", RECORD, constant(","));
    builtIn("jaro_winkler_similarity", "generic.GenericUDFLevenshtein")
        .incomparable()
        .on("2 words, beside levenshtein", sentence(2), sentence(2))
        .on("20 words, beside levenshtein", sentence(20), sentence(20));
  }
}
