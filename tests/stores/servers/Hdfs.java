package kiln.stores;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.hdfs.server.namenode.EditLogFileOutputStream;
import org.apache.hadoop.minikdc.MiniKdc;
import org.apache.hadoop.security.UserGroupInformation;

/**
 * Hadoop's mini-cluster, with {@code simple} or {@code kerberos} security. It writes its addresses
 * to files in the working folder, {@code web} last, and runs until it is killed.
 */
final class Hdfs {
  private static final String PASSWORD = "test-password";

  private Hdfs() {}

  public static void main(String[] arguments) throws Exception {
    boolean isSecure = arguments[0].equals("kerberos");
    Configuration settings = new HdfsConfiguration();
    settings.setBoolean("dfs.webhdfs.rest-csrf.enabled", true);
    settings.set("dfs.webhdfs.rest-csrf.browser-useragents-regex", ".*");
    // By default, closing a file often waits 400 ms, and every change waits for the disk.
    settings.setInt("dfs.client.block.write.locateFollowingBlock.initial.delay.ms", 5);
    settings.setInt("dfs.client.block.write.locateFollowingBlock.retries", 15);
    EditLogFileOutputStream.setShouldSkipFsyncForTesting(true);
    if (isSecure) {
      requireKerberos(settings);
      requireTls(settings);
    }

    MiniDFSCluster cluster = new MiniDFSCluster.Builder(settings, absolute("data")).build();
    cluster.waitActive();
    org.apache.hadoop.fs.Path open = new org.apache.hadoop.fs.Path("/open");
    cluster.getFileSystem().mkdirs(open);
    cluster.getFileSystem().setPermission(open, new FsPermission("777"));

    int webPort =
        (isSecure
                ? cluster.getNameNode().getHttpsAddress()
                : cluster.getNameNode().getHttpAddress())
            .getPort();
    Files.writeString(Path.of("rpc"), "localhost:" + cluster.getNameNodePort());
    Files.writeString(Path.of("data-port"), "" + cluster.getDataNodes().get(0).getInfoPort());
    Files.writeString(Path.of("web"), "localhost:" + webPort);
    Thread.currentThread().join();
  }

  private static File absolute(String name) {
    return new File(name).getAbsoluteFile();
  }

  private static void requireKerberos(Configuration settings) throws Exception {
    MiniKdc kdc = new MiniKdc(MiniKdc.createConf(), absolute("kdc"));
    kdc.start();
    File keytab = absolute("servers.keytab");
    kdc.createPrincipal(keytab, "hdfs/localhost", "HTTP/localhost", "alice");
    Files.writeString(
        Path.of("krb5.conf"),
        String.join(
            "\n",
            "[libdefaults]",
            "default_realm = " + kdc.getRealm(),
            "dns_canonicalize_hostname = false",
            "dns_lookup_kdc = false",
            "qualify_shortname = \"\"",
            "udp_preference_limit = 1",
            "[realms]",
            kdc.getRealm() + " = {",
            "kdc = 127.0.0.1:" + kdc.getPort(),
            "}\n"));

    settings.set("hadoop.security.authentication", "kerberos");
    for (String server : new String[] {"dfs.namenode", "dfs.datanode"}) {
      settings.set(server + ".kerberos.principal", "hdfs/localhost@" + kdc.getRealm());
      settings.set(server + ".keytab.file", keytab.getPath());
    }
    settings.set("dfs.web.authentication.kerberos.principal", "HTTP/localhost@" + kdc.getRealm());
    settings.set("hadoop.http.authentication.type", "kerberos");
    settings.set(
        "hadoop.http.authentication.kerberos.principal", "HTTP/localhost@" + kdc.getRealm());
    settings.set("hadoop.http.authentication.kerberos.keytab", keytab.getPath());
    settings.setBoolean("dfs.block.access.token.enable", true);
    settings.set("dfs.data.transfer.protection", "authentication");
    UserGroupInformation.setConfiguration(settings);
  }

  private static void requireTls(Configuration settings) throws IOException, InterruptedException {
    keytool("-genkeypair -keyalg RSA -dname CN=localhost -ext san=dns:localhost,ip:127.0.0.1");
    keytool("-exportcert -rfc -file certificate.pem");
    Configuration keys = new Configuration(false);
    keys.set("ssl.server.keystore.location", absolute("keys.p12").getPath());
    keys.set("ssl.server.keystore.password", PASSWORD);
    try (var file = Files.newOutputStream(Path.of("ssl-server.xml"))) {
      keys.writeXml(file);
    }
    settings.set("dfs.http.policy", "HTTPS_ONLY");
    settings.set("dfs.namenode.https-address", "localhost:0");
    settings.set("dfs.datanode.https.address", "localhost:0");
  }

  private static void keytool(String arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(System.getProperty("java.home") + "/bin/keytool");
    command.addAll(List.of(arguments.split(" ")));
    command.addAll(List.of("-keystore", "keys.p12", "-storepass", PASSWORD));
    if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
      throw new IOException("keytool failed");
    }
  }
}
