package kiln.engines;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The bundle's program as the script of a TRANSFORM, in sessions that add no jar. */
final class TransformTest extends EngineTest {
  private static final String SERDE =
      " ROW FORMAT SERDE 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe' WITH SERDEPROPERTIES"
          + " ('field.delim'='\\t', 'escape.delim'='\\\\', 'serialization.escape.crlf'='true')";

  /** A type, and a value of it, in turn. */
  private static final String[] VALUES = {
    "boolean", "true",
    "tinyint", "CAST(-128 AS tinyint)",
    "bigint", "9223372036854775807L",
    "float", "CAST(1.1 AS float)",
    "double", "CAST('-1.5E-300' AS double)",
    "decimal(20,4)", "CAST('-1234567890123456.012' AS decimal(20,4))",
    "string", "'ü \"€\" \\\\ 😀'",
    "string", "''",
    "string", "CAST(NULL AS string)",
    "date", "DATE '1969-12-31'",
    "timestamp", "TIMESTAMP '2020-02-29 23:59:58.000123'",
    "array<double>", "array(CAST('NaN' AS double), NULL, CAST('-Infinity' AS double))",
    "array<string>", "array('', NULL, 'a,\"b\"]')",
    "struct<a:string>", "named_struct('a', '')",
    "array<int>", "IF(rand() < 0, array(1), NULL)",
    "map<int,array<date>>", "map(-1, array(DATE '2020-01-02', NULL))",
    "map<string,map<string,int>>", "map('', map('b', 1))",
    "array<struct<a:int,b:timestamp>>",
        "array(named_struct('a', 1, 'b', TIMESTAMP '2020-01-02 03:04:05'), NULL)",
    "array<array<array<array<array<array<array<int>>>>>>>",
        "array(array(array(array(array(array(array(1, 2), array(3))))), NULL))",
  };

  private String script;

  private String script() {
    if (script == null) {
      String cpu = System.getProperty("os.arch").replace("amd64", "x86_64");
      Path program =
          Bundle.standard().folder.resolve("transform/linux-" + cpu + "/standard-transform");
      run("ADD FILE " + program);
      script = program.getFileName().toString();
    }
    return script;
  }

  private static String ownFormat() {
    return onSpark() ? "spark" : "hive";
  }

  private String transform(
      String format, String inputs, String arguments, String outputs, String source) {
    String command = script() + " --format " + format + " " + arguments;
    String rowFormat = format.equals("serde") ? SERDE : "";
    return String.format(
        "SELECT TRANSFORM (%s)%s USING '%s' AS (%s)%s FROM (%s) source",
        inputs, rowFormat, command.replace("'", "\\'"), outputs, rowFormat, source);
  }

  /** Hive puts a script's messages in the task's log, and Spark in its exception. */
  private void expectScriptFailure(String query, String... parts) {
    if (onSpark()) {
      Check.contains(sparkFailureOf(query), parts);
      return;
    }
    int earlier = Workspace.read(Workspace.LOG).length();
    expectFailure(query);
    Check.contains(Workspace.read(Workspace.LOG).substring(earlier), parts);
  }

  /** Spark does not wait for its thread that reads the messages, so it sometimes has none. */
  private String sparkFailureOf(String query) {
    for (int attempt = 1; ; attempt++) {
      try {
        throw new AssertionError("expected a failure, but got: " + session().execute(query));
      } catch (SqlFailure failure) {
        if (attempt == 5 || !failure.getMessage().contains("Error: .")) {
          return failure.getMessage();
        }
      }
    }
  }

  @Test
  void scalarsGiveNestedValuesAndNulls() {
    expect(
        transform(
            ownFormat(),
            "id, body",
            "--columns 'id bigint, body string' 'id' \"from_json(body, 'map<string,int>')\"",
            "id bigint, counts map<string,int>",
            "SELECT stack(3, 1, '{\"a\": 1, \"b\": null}', 2, CAST(NULL AS string), 3, '{}')"
                + " AS (id, body)"),
        "1 | {\"a\":1,\"b\":null}",
        "2 | NULL",
        "3 | {}");
  }

  private void expectEveryTypeBack(String format) {
    List<String> names = new ArrayList<>();
    List<String> columns = new ArrayList<>();
    List<String> values = new ArrayList<>();
    for (int i = 0; i < VALUES.length; i += 2) {
      names.add("c" + i);
      columns.add("c" + i + " " + VALUES[i]);
      values.add(VALUES[i + 1] + " AS c" + i);
    }
    String source = "SELECT " + String.join(", ", values);
    String declared = String.join(", ", columns);
    String arguments = "--columns '" + declared + "' " + String.join(" ", names);
    String query = transform(format, String.join(", ", names), arguments, declared, source);
    String[] expected = output(source).split("\t", -1);
    String[] actual = output(query).split("\t", -1);
    Check.equal(names.size(), actual.length, "the number of columns");
    for (int i = 0; i < actual.length; i++) {
      // Hive 2 and 3 pad a decimal column with zeros, but not a constant.
      String back = onHive2Or3() ? actual[i].replaceFirst("(\\.\\d*[1-9])0+$", "$1") : actual[i];
      Check.equal(expected[i], back, format + ": " + values.get(i));
    }
  }

  @Test
  void everyTypeComesBackAsItWent() {
    expectEveryTypeBack(ownFormat());
    expectEveryTypeBack("serde");
    if (!onSpark()) {
      run("SET hive.transform.escape.input=true");
      expectEveryTypeBack("hive");
    }
  }

  /** The query looks inside, because Hive's own result files would turn these into NULL. */
  @Test
  void aLoneNullStaysInsideItsArrayOrStruct() {
    StringBuilder arguments = new StringBuilder("-c 'n int' \"named_struct('a', n)\"");
    StringBuilder outputs = new StringBuilder("s struct<a:int>");
    StringBuilder test = new StringBuilder("s IS NOT NULL AND s.a IS NULL");
    for (String type : "int boolean double decimal date timestamp".split(" ")) {
      arguments.append(String.format(" 'array(cast(null as %s))'", type));
      outputs.append(String.format(", a_%s array<%<s>", type));
      test.append(String.format(" AND size(a_%s) = 1 AND a_%<s[0] IS NULL", type));
    }
    String query =
        transform(
            ownFormat(),
            "n",
            arguments.toString(),
            outputs.toString(),
            "SELECT CAST(NULL AS int) AS n");
    expect("SELECT " + test + " FROM (" + query + ") r", "true");
  }

  @Test
  void eitherKindOfQuoteMayBeEscaped() {
    String command = script() + " -c 'a string, b string' \"join_array(array(a, b), ', ')\"";
    expect(
        "SELECT TRANSFORM ('x', 'y') USING \""
            + command.replace("\"", "\\\"")
            + "\" AS (s string)"
            + " FROM (SELECT 1) source",
        "x, y");
  }

  @Test
  void tableFunctionsGiveARowEach() {
    expect(
        transform(
            ownFormat(),
            "id, n",
            "-c 'id string, n int' id 'numeric_range(n)'",
            "id string, i int",
            "SELECT stack(3, 'a', 2, 'b', 0, 'c', 1) AS (id, n)"),
        "a | 0",
        "a | 1",
        "c | 0");
  }

  @Test
  void aggregatesRunOverClusteredRows() {
    expect(
        transform(
            ownFormat(),
            "k, word, n",
            "-c 'k string, word string, n int' k 'collect_max(word, n, 1)'",
            "k string, best map<string,int>",
            "SELECT * FROM (SELECT stack(4, 'a', 'x', 1, CAST(NULL AS string), 'y', 2, 'a', 'z', 3,"
                + " 'b', 'w', 4) AS (k, word, n)) t CLUSTER BY k"),
        "a | {\"z\":3}",
        "NULL | {\"y\":2}",
        "b | {\"w\":4}");
  }

  /** Strings with these bytes go in and come out, alone and nested, and Kiln sees them right. */
  private void expectStringsBack(String format, String... hexes) {
    String source =
        "SELECT h, CAST(unhex(h) AS string) AS s FROM (SELECT explode(array('"
            + String.join("', '", hexes)
            + "')) AS h) t";
    String query =
        transform(
            format,
            "s, map(s, array(s, s)), h",
            "-c 's string, m map<string,array<string>>, h string' s m h 'unhex(h)'"
                + " 'cast(s as binary)' 'cast(unhex(h) as string)'",
            "s string, m map<string,array<string>>, h string, b binary, seen binary, made string",
            source);
    String[] rows = new String[hexes.length];
    for (int i = 0; i < hexes.length; i++) {
      rows[i] = String.join(" | ", Collections.nCopies(6, hexes[i]));
    }
    expect(
        "SELECT h, hex(s), hex(map_values(m)[0][1]), hex(b), hex(seen), hex(made) FROM ("
            + query
            + ") r",
        rows);
  }

  @Test
  void theSerdeFormatCarriesAnyString() {
    expectStringsBack(
        "serde", "6109620A630D", "5C4E", "615C", "5C6E5C74", "00010203040506070800", "C3BC", "");
  }

  @Test
  void hiveIsAskedWhetherItEscapes() {
    if (onSpark()) {
      expectStringsBack("spark", "615C", "5C6E5C74", "01", "");
      return;
    }
    run("SET hive.transform.escape.input=true");
    expectStringsBack("hive", "6109620A630D", "615C", "5C6E5C74", "C3BC", "");
    expect(
        "SELECT count(s), sum(length(s)) FROM ("
            + transform(
                "hive", "s", "-c 's string' s", "s string", "SELECT explode(array('', 'ab')) AS s")
            + ") r",
        "2 | 2");
  }

  private String binaryQuery(String format, String hex) {
    String source = "SELECT unhex('" + hex + "') AS b";
    return "SELECT hex(b) FROM ("
        + transform(format, "b", "-c 'b binary' b", "b binary", source)
        + ") r";
  }

  @Test
  void binaryIsExactOrRefused() {
    expect(binaryQuery("serde", "00FF090A80"), "00FF090A80");
    expect(binaryQuery(ownFormat(), "61626364"), "61626364");
    if (onSpark()) {
      expect(binaryQuery("spark", "00FF090A80"), "00FF090A80");
    } else {
      expectScriptFailure(binaryQuery("hive", "61FF"), "line 1, column b", "--format serde");
    }
  }

  @Test
  void aTabThatCannotBeCarriedNamesTheSetting() {
    String fix = onSpark() ? "--format serde" : "SET hive.transform.escape.input=true";
    String source = "SELECT explode(array('a', 'b\\tc')) AS s";
    expectScriptFailure(
        transform(ownFormat(), "s", "-c 's string' s", "s string", source), "line 2", fix);
    expectScriptFailure(
        transform(
            ownFormat(),
            "s",
            "-c 's string' \"cast(unhex(s) as string)\"",
            "s string",
            "SELECT '610A' AS s"),
        "line 1, output column 1",
        fix);
  }

  @Test
  void aBadRowFailsTheQuery() {
    expectScriptFailure(
        transform(
            ownFormat(),
            "body",
            "-c 'body string' \"from_json(body, 'array<int>')\"",
            "a array<int>",
            "SELECT explode(array('[1]', '[2,')) AS body"),
        "line 2, column body: from_json: bad JSON");
  }
}
