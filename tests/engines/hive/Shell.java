package kiln.engines;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.apache.hadoop.hive.cli.CliDriver;
import org.apache.hadoop.hive.cli.CliSessionState;
import org.apache.hadoop.hive.common.io.SessionStream;
import org.apache.hadoop.hive.ql.processors.CommandProcessorException;
import org.apache.hadoop.hive.ql.session.SessionState;

/** The shell of Hive 4, which throws its failures. */
final class Shell {
  private final CliDriver driver;

  Shell(CliSessionState state, OutputStream rows) throws IOException {
    state.out = new SessionStream(rows, true, "UTF-8");
    state.err = new SessionStream(System.err, true, "UTF-8");
    state.info = state.err;
    SessionState.start(state);
    driver = new CliDriver();
  }

  void execute(String statement) {
    try {
      driver.processCmd(statement);
    } catch (CommandProcessorException e) {
      throw new SqlFailure(e.getMessage(), e);
    }
  }

  void read(Path file) {
    try {
      driver.processFile(file.toString());
    } catch (IOException | CommandProcessorException e) {
      throw new SqlFailure(e.getMessage(), e);
    }
  }
}
