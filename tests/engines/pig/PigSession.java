package kiln.engines;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.apache.pig.ExecType;
import org.apache.pig.PigServer;
import org.apache.pig.impl.util.PropertiesUtil;

/** Reads Pig Latin as `pig -x local SCRIPT` does. Only DUMP and DESCRIBE give rows. */
final class PigSession implements Session {
  private final PigServer pig;

  PigSession() {
    Properties settings = PropertiesUtil.loadDefaultProperties();
    settings.setProperty("pig.temp.dir", Workspace.newFolder("pig").toString());
    settings.setProperty("hadoop.tmp.dir", Workspace.newFolder("hadoop").toString());
    settings.setProperty("pig.jobcontrol.sleep", "20");
    settings.setProperty("mapreduce.task.io.sort.mb", "4");
    try {
      pig = new PigServer(ExecType.LOCAL, settings);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    pig.setBatchOn();
    pig.setSkipParseInRegisterForBatch(true);
  }

  @Override
  public List<String> execute(String statement) {
    List<String> rows = new ArrayList<>();
    String alias = statement.substring(statement.lastIndexOf(' ') + 1);
    int logged = Workspace.read(Workspace.LOG).length();
    try {
      if (statement.startsWith("DUMP ")) {
        pig.openIterator(alias).forEachRemaining(row -> rows.add(row.toString()));
      } else if (statement.startsWith("DESCRIBE ")) {
        rows.add(pig.dumpSchema(alias).toString());
      } else {
        executeScript(statement + ";");
      }
    } catch (IOException | RuntimeException e) {
      // In local mode, only the log tells why a task failed.
      throw failure(e, Workspace.read(Workspace.LOG).substring(logged));
    }
    return rows;
  }

  /** Whole, because a nested FOREACH has semicolons inside it. */
  @Override
  public void executeScript(String script) {
    try {
      pig.registerScript(new ByteArrayInputStream(script.getBytes(UTF_8)));
    } catch (IOException e) {
      throw failure(e, "");
    }
  }

  private static SqlFailure failure(Exception thrown, String log) {
    StringBuilder messages = new StringBuilder();
    for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
      messages.append(cause.getMessage()).append('\n');
    }
    return new SqlFailure(messages + log.replaceAll("\n\t.*", ""), thrown);
  }

  @Override
  public void close() {
    pig.shutdown();
  }
}
