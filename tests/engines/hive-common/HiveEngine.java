package kiln.engines;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Properties;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hive.common.util.HiveVersionInfo;

/** Apache Hive, with an embedded metastore and the settings of its properties files. */
final class HiveEngine implements Engine {
  private final Properties settings = new Properties();

  HiveEngine() throws IOException {
    for (String name : new String[] {"/hive.properties", "/execution.properties"}) {
      try (InputStream file = HiveEngine.class.getResourceAsStream(name)) {
        settings.load(file);
      }
    }
    // The metastore builds configurations of its own, which see only system properties.
    System.getProperties().putAll(settings);
    Files.createFile(Workspace.SCRATCH.resolve("empty.jar"));
  }

  @Override
  public Session openSession() {
    return new HiveSession(newConf());
  }

  HiveConf newConf() {
    HiveConf conf = new HiveConf();
    for (String key : settings.stringPropertyNames()) {
      conf.set(key, settings.getProperty(key));
    }
    return conf;
  }

  @Override
  public String dialect() {
    return "hive" + HiveVersionInfo.getVersion().charAt(0);
  }
}
