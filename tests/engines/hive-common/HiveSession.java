package kiln.engines;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.hadoop.hive.cli.CliSessionState;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * A session of Hive's own shell. As in HiveServer2, it borrows the calling thread for each
 * statement, so one thread can serve many sessions and outlives them.
 */
final class HiveSession implements Session {
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private final CliSessionState state;
  private final Shell shell;

  HiveSession(HiveConf conf) {
    state = new CliSessionState(conf);
    try {
      shell = new Shell(state, output);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      releaseThread();
    }
  }

  @Override
  public List<String> execute(String statement) {
    output.reset();
    SessionState.setCurrentSessionState(state);
    try {
      shell.execute(statement);
    } catch (SqlFailure e) {
      throw new SqlFailure(briefly(e.getMessage()), e);
    } finally {
      releaseThread();
    }
    String text = new String(output.toByteArray(), UTF_8);
    return new BufferedReader(new StringReader(text)).lines().collect(Collectors.toList());
  }

  /** The loader that holds this session's added jars. */
  ClassLoader classLoader() {
    return state.getConf().getClassLoader();
  }

  /** As the shell reads a .hiverc. */
  void readInitFile(Path file) {
    SessionState.setCurrentSessionState(state);
    try {
      shell.read(file);
    } finally {
      releaseThread();
    }
  }

  @Override
  public void close() {
    SessionState.setCurrentSessionState(state);
    state.close();
    releaseThread();
  }

  /** A failed task's message holds pages of stack traces. The last cause is what went wrong. */
  private static String briefly(String message) {
    return String.valueOf(message)
        .replaceFirst("(?s)\\A.*\nCaused by: (.*?)(\n\t.*|\\z)", "FAILED in a task: $1");
  }

  private static void releaseThread() {
    SessionState.detachSession();
    Thread.currentThread().setContextClassLoader(HiveSession.class.getClassLoader());
  }
}
