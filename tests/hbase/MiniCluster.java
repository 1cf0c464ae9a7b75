package kiln.hbase;

import java.io.File;
import java.io.PrintStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.LocalHBaseCluster;
import org.apache.hadoop.hbase.zookeeper.MiniZooKeeperCluster;

/**
 * Starts ZooKeeper, a master and a region server on loopback, in the working folder. It runs its
 * arguments as a command, with ZooKeeper's address in KILN_HBASE_QUORUM, and ends when that does.
 */
public final class MiniCluster {
  private static final String LOOPBACK = "127.0.0.1";

  private MiniCluster() {}

  public static void main(String[] command) {
    PrintStream errors = System.err;
    int status = 1;
    try {
      PrintStream log = new PrintStream(System.getProperty("kiln.log"), "UTF-8");
      System.setOut(log);
      System.setErr(log);
      ProcessBuilder tests = new ProcessBuilder(command).inheritIO();
      tests.environment().put("KILN_HBASE_QUORUM", start());
      status = tests.start().waitFor();
    } catch (Exception | LinkageError e) {
      e.printStackTrace(errors);
    }
    Runtime.getRuntime().halt(status);
  }

  private static String start() throws Exception {
    Configuration conf = HBaseConfiguration.create();
    conf.set("hbase.tmp.dir", new File("tmp").getAbsolutePath());
    conf.set("hbase.rootdir", new File("root").toURI().toString());
    conf.set("hbase.wal.provider", "filesystem");
    conf.setBoolean("hbase.unsafe.stream.capability.enforce", false);
    conf.set("hbase.master.hostname", LOOPBACK);
    conf.set("hbase.unsafe.regionserver.hostname", LOOPBACK);
    for (String server : new String[] {"hbase.master", "hbase.regionserver"}) {
      conf.set(server + ".ipc.address", LOOPBACK);
      conf.setInt(server + ".port", 0);
      conf.setInt(server + ".info.port", -1);
    }
    conf.setInt("hbase.master.wait.on.regionservers.maxtostart", 1);

    int port = new MiniZooKeeperCluster(conf).startup(new File("zookeeper").getAbsoluteFile());
    String quorum = LOOPBACK + ":" + port;
    conf.set("hbase.zookeeper.quorum", quorum);
    new LocalHBaseCluster(conf, 1, 1).startup();
    return quorum;
  }
}
