package bench;

import driver.JsonValues;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** The kinds of data that workloads are made from. */
public final class Columns {
  private static final String[] WORDS =
      ("the of and new best cheap review for with near black wireless kitchen running shoes coffee "
              + "garden winter jacket phone case table lamp recipe train tickets weather football "
              + "insurance holiday camera children delivery account password London Berlin Chicago "
              + "Toronto Sydney Monday October Stephen King Maria Garcia 2024 4K café München")
          .split(" ");

  public static final Column BOOLEAN = new Column("boolean", Random::nextBoolean);
  public static final Column PRICE = new Column("double", random -> random.nextInt(50_000) / 100.0);
  public static final Column SCORE = new Column("double", Random::nextDouble);
  public static final Column EPOCH_MILLIS =
      new Column("bigint", random -> 1_700_000_000_000L + random.nextLong(30_000_000_000L));

  /** One word in 25 is not ASCII. */
  public static final Column WORD = oneOf(WORDS);

  /** Sixteen hex digits, which never repeat in practice. */
  public static final Column UNIQUE_ID =
      new Column("string", random -> HexFormat.of().toHexDigits(random.nextLong()));

  /** A day of ten years, as yyyyMMdd. */
  public static final Column DAY = new Column("string", Columns::day);

  private Columns() {}

  public static Column constant(String text) {
    return constant(new Column("string", random -> text));
  }

  public static Column constant(int number) {
    return constant(new Column("int", random -> number));
  }

  /** A literal that holds the column's first value. */
  public static Column constant(Column column) {
    return new Column(column.type(), column.source(), true);
  }

  public static Column oneOf(String... choices) {
    return new Column("string", random -> choices[random.nextInt(choices.length)]);
  }

  /** From {@code least} to {@code most}, both included. */
  public static Column integer(int least, int most) {
    return new Column("int", random -> random.nextInt(least, most + 1));
  }

  /** Drawn from this many distinct bigints, so that a small number makes sets overlap. */
  public static Column numericId(int distinct) {
    return new Column("bigint", random -> scatter(random.nextInt(distinct)));
  }

  /** The same as text, of 6 to 13 bytes. */
  public static Column id(int distinct) {
    return new Column("string", random -> "sku-" + scatter(random.nextInt(distinct)));
  }

  /** About this many words. */
  public static Column sentence(int words) {
    return new Column(
        "string",
        random -> {
          StringJoiner sentence = new StringJoiner(" ");
          for (int left = about(words, random); left > 0; left--) {
            sentence.add((String) WORD.next(random));
          }
          return sentence.toString();
        });
  }

  /** The pattern of {@link String#format}, filled with a value of each column. */
  public static Column formatted(String pattern, Column... parts) {
    return new Column(
        "string",
        random -> String.format(Locale.ROOT, pattern, draw(List.of(parts), random).toArray()));
  }

  /** Arrays whose mean length is {@code length}. */
  public static Column array(int length, Column element) {
    return new Column(
        "array<" + element.type() + ">",
        random -> draw(Collections.nCopies(about(length, random), element), random));
  }

  /** Arrays of exactly this length. */
  public static Column vector(int length, Column element) {
    return new Column(
        "array<" + element.type() + ">",
        random -> draw(Collections.nCopies(length, element), random));
  }

  /** Maps of about {@code size} entries, or fewer where keys repeat. */
  public static Column map(int size, Column key, Column value) {
    return new Column(
        "map<" + key.type() + "," + value.type() + ">",
        random -> {
          Map<Object, Object> entries = new HashMap<>();
          for (int left = about(size, random); left > 0; left--) {
            entries.put(key.next(random), value.next(random));
          }
          return entries;
        });
  }

  /** {@code names} holds the fields' names, with spaces between. */
  public static Column struct(String names, Column... fields) {
    String[] name = names.split(" ");
    StringJoiner type = new StringJoiner(",", "struct<", ">");
    for (int i = 0; i < fields.length; i++) {
      type.add(name[i] + ":" + fields[i].type());
    }
    return new Column(type.toString(), random -> draw(List.of(fields), random));
  }

  /** The column's values as JSON text. */
  public static Column json(Column column) {
    ObjectInspector inspector =
        TypeInfoUtils.getStandardJavaObjectInspectorFromTypeInfo(column.typeInfo());
    return new Column(
        "string", random -> JsonValues.toJson(column.next(random), inspector).toString());
  }

  static List<Object> draw(List<Column> columns, Dice random) {
    List<Object> values = new ArrayList<>(columns.size());
    for (Column column : columns) {
      values.add(column.next(random));
    }
    return values;
  }

  /** Sizes vary by a quarter either way, so that no loop's length can be predicted. */
  private static int about(int mean, Random random) {
    return random.nextInt(mean - mean / 4, mean + mean / 4 + 1);
  }

  private static long scatter(int index) {
    return (index + 1) * 2_654_435_761L % 999_999_937;
  }

  private static String day(Random random) {
    LocalDate day = LocalDate.of(2015, 1, 1).plusDays(random.nextInt(3653));
    return day.format(DateTimeFormatter.BASIC_ISO_DATE);
  }
}
