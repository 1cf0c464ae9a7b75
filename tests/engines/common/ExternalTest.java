package kiln.engines;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Scanner;

/** The functions that reach outside the query, in tasks. */
final class ExternalTest extends EngineTest {
  private void register() {
    run("SET hive.fetch.task.conversion=none");
    Bundle.external().register(session(), engine().dialect());
    Tables.create(session());
  }

  /** Gives the path by which a task finds the file or folder. */
  private String ship(Path path) {
    run("ADD FILE " + path);
    // Spark's local mode has no executor, in whose working folder the file would be put.
    return onSpark() ? path.toString() : path.getFileName().toString();
  }

  @Test
  void theStandardBundleLacksThem() {
    Bundle.standard().register(session(), engine().dialect());
    expect("SELECT salted_bigint(42)", "0042:42");
    expectFailure("SELECT distributed_map('/dev/null')", "distributed_map");
    String jar = Workspace.read(Bundle.standard().folder.resolve("standard-1.0.0.jar"));
    Check.contains(jar, "kiln/standard/SaltedBigint.class");
    for (String name :
        "Distributed IncrementCounter WriteTo HbaseGet HbasePut HbaseBatch".split(" ")) {
      Check.isTrue(!jar.contains("kiln/standard/" + name), "the standard jar has " + name);
    }
  }

  @Test
  void aMapComesFromAnAddedFile() {
    register();
    Path file = Workspace.newFolder("added").resolve("prices.csv");
    String path = ship(Workspace.write(file, "\uFEFFash,1.5\r\nelm,2\r\n"));
    expect(
        "SELECT item, distributed_map(item, '" + path + "') FROM sales WHERE id BETWEEN 3 AND 6",
        "ash | 1.5",
        "elm | 2.0",
        "oak | NULL",
        "NULL | NULL");
    expect(
        "SELECT distributed_map('" + path + "', 'map<string,string>') FROM sample",
        "{\"ash\":\"1.5\",\"elm\":\"2\"}");
    expectFailure(
        "SELECT distributed_map(name, 'absent.csv') FROM sample", "cannot read 'absent.csv'");
  }

  /** Writes a query's rows to a new folder, among the entries that a job leaves beside them. */
  private Path export(String name, String query) throws IOException {
    Path folder = Workspace.newFolder("export").resolve(name);
    run("INSERT OVERWRITE LOCAL DIRECTORY '" + folder + "' STORED AS TEXTFILE " + query);
    Path staging = Files.createDirectory(folder.resolve(".hive-staging_left"));
    Workspace.write(staging.resolve("000000_0"), "9\u0001stale\n");
    Workspace.write(folder.resolve("_SUCCESS"), "");
    return folder;
  }

  @Test
  void aMapComesFromAnExportedFolder() throws IOException {
    register();
    String path = ship(export("items", "SELECT id, item FROM sales"));
    expect(
        "SELECT id, distributed_map(id + 2, '"
            + path
            + "', 'map<int,string>') FROM sales"
            + " WHERE id IN (3, 4, 7)",
        "3 | oak",
        "4 | NULL",
        "7 | NULL");
  }

  @Test
  void aFilterComesFromAnExportedFolder() throws IOException {
    register();
    String path = ship(export("filter", "SELECT bloom(item) FROM sales WHERE shop = 'south'"));
    expect(
        "SELECT id FROM sales WHERE bloom_contains(item, distributed_bloom('" + path + "'))",
        "2",
        "3",
        "5",
        "7",
        "8");
  }

  @Test
  void callsShareACounterOnlyWhereTheEngineHasThem() {
    register();
    expect(
        "SELECT increment_counter('g', 'n', id), increment_counter('g', 'n', id + 9) FROM sample",
        onSpark() ? "1 | 10" : "1 | 11");
    run("SET hive.fetch.task.conversion=more");
    expect("SELECT increment_counter('g', 'n', 2) FROM sales LIMIT 1", "2");
  }

  private static ServerSocket listen() throws IOException {
    ServerSocket listener = new ServerSocket(0, 10, InetAddress.getByName("127.0.0.1"));
    listener.setSoTimeout(5000);
    return listener;
  }

  private static String nextConnection(ServerSocket listener) throws IOException {
    try (Socket peer = listener.accept();
        Scanner text = new Scanner(peer.getInputStream(), UTF_8.name())) {
      return text.useDelimiter("\\A").next();
    }
  }

  @Test
  void metricsReachAListenerOnceForEachRow() throws IOException {
    register();
    try (ServerSocket listener = listen()) {
      String server = "'127.0.0.1', " + listener.getLocalPort();
      expect(
          "SELECT write_to_graphite(" + server + ", 'rows', id, 17) FROM sales WHERE id < 3",
          "WRITE_OK",
          "WRITE_OK");
      expect("SELECT write_to_tsdb(" + server + ", sold, 'day=1', 17) FROM sample", "WRITE_OK");

      Check.equal("rows 1.000000 17\n", nextConnection(listener), "the first row");
      Check.equal("rows 2.000000 17\n", nextConnection(listener), "the second row");
      Check.contains(
          nextConnection(listener).replaceAll("host=\\S+", "host=H"),
          "put elm 17 5.000000 host=H day=1\n",
          "put oak 17 7.000000 host=H day=1\n");
    }
  }

  @Test
  void aMissingHbaseClientIsNamed() throws IOException {
    register();
    try (ServerSocket listener = listen()) {
      String config =
          "map('hbase.zookeeper.quorum', '127.0.0.1:%d', 'table_name', 't', 'family', 'f',"
              + " 'qualifier', 'q')";
      expectFailure(
          String.format(
              "SELECT hbase_get(" + config + ", name) FROM sample", listener.getLocalPort()),
          "hbase_get: there is no HBase client here");
    }
  }
}
