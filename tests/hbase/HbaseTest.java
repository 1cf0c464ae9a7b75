package kiln.engines;

import java.io.IOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.util.Bytes;

/** HBase's own client writes what Kiln reads, and reads what Kiln writes. */
final class HbaseTest extends EngineTest {
  private static final String QUORUM = System.getenv("KILN_HBASE_QUORUM");
  private static final byte[] FAMILY = Bytes.toBytes("f");
  private static final String FINISHED = "Finished Batch updates ; Num Puts = ";

  private Connection connection;
  private Table table;

  private void start(String name) throws IOException {
    Configuration conf = HBaseConfiguration.create();
    conf.set("hbase.zookeeper.quorum", QUORUM);
    connection = ConnectionFactory.createConnection(conf);
    try (Admin admin = connection.getAdmin()) {
      admin.createTable(
          TableDescriptorBuilder.newBuilder(TableName.valueOf(name))
              .setColumnFamily(ColumnFamilyDescriptorBuilder.of(FAMILY))
              .build());
    }
    table = connection.getTable(TableName.valueOf(name));
    run("SET hive.fetch.task.conversion=none");
    Bundle.external().register(session(), engine().dialect());
    Tables.create(session());
  }

  @Override
  public void close() {
    super.close();
    try {
      if (connection != null) {
        connection.close();
      }
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  private String config(String qualifier, String... more) {
    StringBuilder map = new StringBuilder("map('hbase.zookeeper.quorum', '" + QUORUM + "'");
    map.append(", 'table_name', '").append(table.getName()).append("', 'family', 'f'");
    map.append(", 'qualifier', '").append(qualifier).append("'");
    Arrays.stream(more).forEach(text -> map.append(", '").append(text).append("'"));
    return map + ")";
  }

  private static String select(String... calls) {
    return "SELECT " + String.join(", ", calls) + " FROM sample";
  }

  private void store(String key, String qualifier, byte[] cell) throws IOException {
    table.put(new Put(Bytes.toBytes(key)).addColumn(FAMILY, Bytes.toBytes(qualifier), cell));
  }

  private void expectCell(byte[] key, String qualifier, byte[] expected) throws IOException {
    byte[] cell = table.get(new Get(key)).getValue(FAMILY, Bytes.toBytes(qualifier));
    Check.equal(
        Bytes.toStringBinary(expected),
        Bytes.toStringBinary(cell),
        Bytes.toStringBinary(key) + "/" + qualifier);
  }

  private void expectCell(String key, String qualifier, byte[] expected) throws IOException {
    expectCell(Bytes.toBytes(key), qualifier, expected);
  }

  @Test
  void getsReadEachType() throws IOException {
    start("gets");
    store("Zoë straße", "q", Bytes.toBytes("grün"));
    store("short", "q", Bytes.toBytes((short) -2));
    store("long", "q", Bytes.toBytes(-5_000_000_000L));
    store("float", "q", Bytes.toBytes(-1.5f));
    store("double", "q", Bytes.toBytes(2.25));
    String get = "hbase_get(" + config("q") + ", ";
    expect(
        select(
            get + "name)",
            get + "missing)",
            get + "'absent')",
            get + "'short', 'smallint')",
            get + "'short', 'tinyint')",
            "hex(" + get + "'short', 'binary'))",
            get + "'float', 'float')",
            get + "'double', 'double')",
            "hbase_batch_get(" + config("q") + ", array('absent', missing, 'long'), 'bigint')"),
        "grün | NULL | NULL | -2 | -1 | FFFE | -1.5 | 2.25 | [null,null,-5000000000]");
    expectFailure(select(get + "'short', 'int')"), "a cell of 2 bytes is too short for int");
    expectFailure(
        select(get.replace("'gets'", "'absent'") + "name)"), "hbase_get: ", "TableNotFound");
  }

  @Test
  void cachedGetsRememberOnlyGoodCells() throws IOException {
    start("cached");
    store("k", "q", Bytes.toBytes("{\"n\": 1}"));
    store("bad", "q", Bytes.toBytes("{\"n\": "));
    // Each row reads the cell, and then overwrites it.
    String rows =
        "SELECT hbase_cached_get(%s, '%s', named_struct('n', 0)).n,"
            + " length(hbase_put(%1$s, '%2$s', concat('{\"n\": ', id + 1, '}'))) > 0"
            + " FROM sales WHERE id < 4";
    expect(String.format(rows, config("q"), "k"), "1 | true", "1 | true", "1 | true");
    expect(String.format(rows, config("q"), "bad"), "NULL | true", "2 | true", "2 | true");
    expect(String.format(rows, config("q"), "new"), "NULL | true", "2 | true", "2 | true");
    String uncached = config("q", "brickhouse.hbase.cache.maxSize", "0");
    expect(String.format(rows, uncached, "k"), "4 | true", "2 | true", "3 | true");
    expect(select("hbase_cached_get(" + config("q") + ", 'k')"), "{\"n\": 4}");
  }

  @Test
  void scalarPutsWriteEachType() throws IOException {
    start("puts");
    expect(
        select(
            "hbase_put(" + config("q") + ", name, day)",
            "hbase_put(" + config("q") + ", 'short', CAST(16706 AS smallint))",
            "hbase_put(" + config("q") + ", 'none', missing)",
            "hbase_put(" + config("m") + ", map('a', day, 'b', missing))",
            "hbase_batch_put_array(" + config("n") + ", array('a', 'b', 'c', 'd'), numbers)",
            "hbase_batch_put_array(" + config("x") + ", array('a'), array(CAST(1.5 AS float)))"),
        "Put Zoë straße:20240228 | Put short:AB | NULL | Put {a=20240228}"
            + " | Put 3 records into puts Family f ; Qualifier = n"
            + " | Put 1 records into puts Family f ; Qualifier = x");
    expectCell("Zoë straße", "q", Bytes.toBytes("20240228"));
    expectCell("short", "q", Bytes.toBytes((short) 16706));
    expectCell("none", "q", null);
    expectCell("a", "m", Bytes.toBytes("20240228"));
    expectCell("b", "m", null);
    expectCell("c", "n", null);
    expectCell("d", "n", Bytes.toBytes(3));
    expectCell("a", "x", Bytes.toBytes(1.5f));
    expectFailure(
        select("hbase_put(" + config("q").replace("'f'", "'absent'") + ", name, day)"),
        "hbase_put: ",
        "NoSuchColumnFamily");
  }

  @Test
  void columnsAreOverwrittenUnlessTheConfigForbids() throws IOException {
    start("columns");
    store("k", "to", Bytes.toBytes("old"));
    store("k", "be", new byte[0]);
    String put = "hbase_batch_put_columns(%s, 'k', words, array('1', '2', '3'))";
    String careful = config("", "brickhouse.overwrite.cell", "no");
    expect(select(String.format(put, careful)), "Put 1 columns into columnsRow k Family f");
    expectCell("k", "to", Bytes.toBytes("old"));
    expectCell("k", "be", new byte[0]);
    expectCell("k", "or", Bytes.toBytes("3"));
    expect(select(String.format(put, config(""))), "Put 3 columns into columnsRow k Family f");
    expectCell("k", "to", Bytes.toBytes("1"));
  }

  @Test
  void aggregatesCountEachGroupsPuts() throws IOException {
    start("groups");
    String small = config("q", "batch_size", "2", "disable_wal", "true");
    expect(
        "SELECT shop, hbase_batch_put("
            + small
            + ", id, CAST(amount AS double)),"
            + " hbase_multicolumn_put("
            + config("")
            + ", concat('r', id),"
            + " array('item:S', 'n', 'n:i:x', 'n:d'),"
            + " array(item, concat('', amount), concat('', amount), concat('', amount)))"
            + " FROM sales GROUP BY shop",
        "north | " + FINISHED + "4 | " + FINISHED + "4",
        "south | " + FINISHED + "3 | " + FINISHED + "3",
        "empty | " + FINISHED + "0 | " + FINISHED + "0");
    expectCell(Bytes.toBytes(7), "q", Bytes.toBytes(15.0));
    expectCell(Bytes.toBytes(6), "q", null);
    expectCell("r7", "item:S", Bytes.toBytes("oak"));
    expectCell("r7", "n", Bytes.toBytes(15L));
    expectCell("r7", "n:i:x", Bytes.toBytes(15));
    expectCell("r7", "n:d", Bytes.toBytes(15.0));
  }

  @Test
  void aggregatesMoveCountersWhereThereAreAny() throws IOException {
    start("counted");
    // So that the task which puts the rows is the one that reads the counters.
    run("SET hive.map.aggr=false");
    String counter = ", increment_counter('HBase puts', '%s', length(result) * 0)";
    expect(
        "SELECT result"
            + String.format(counter, "NUMBER_OF_SUCCESSFUL_PUTS")
            + String.format(counter, "NUMBER_OF_BATCH_OPERATIONS")
            + String.format(counter, "NULL_KEY_OR_VALUE_INSERT_FAILURE")
            + " FROM (SELECT hbase_batch_put("
            + config("q", "batch_size", "3")
            + ", id, item) AS result FROM sales) s",
        FINISHED + (onSpark() ? "7 | 0 | 0 | 0" : "7 | 7 | 3 | 1"));
  }

  @Test
  void aGroupOfManyFoldsLosesNoRow() throws IOException {
    start("many");
    expect(
        "SELECT hbase_batch_put("
            + config("q")
            + ", n, repeat('x', 100))"
            + " FROM sample LATERAL VIEW numeric_range(30000) r AS n",
        FINISHED + 30000);
    int next = 0;
    try (ResultScanner rows = table.getScanner(FAMILY)) {
      for (Result row : rows) {
        Check.equal(next++, Bytes.toInt(row.getRow()), "a row's key");
      }
    }
    Check.equal(30000, next, "the number of rows");
  }

  private static boolean hasThread(String prefix) {
    return Thread.getAllStackTraces().keySet().stream()
        .anyMatch(thread -> thread.getName().startsWith(prefix));
  }

  @Test(timeout = 90)
  void idleConnectionsClose() throws IOException, InterruptedException {
    start("idle");
    connection.close();
    expect(select("hbase_get(" + config("q") + ", name)"), "NULL");
    Check.isTrue(hasThread("ReadOnlyZKClient") && hasThread("kiln-"), "no connection was open");
    while (hasThread("ReadOnlyZKClient") || hasThread("kiln-")) {
      Thread.sleep(200);
    }
    expect(select("hbase_get(" + config("q") + ", name)"), "NULL");
  }
}
