package kiln.engines;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.hive.cli.CliDriver;
import org.apache.hadoop.hive.cli.CliSessionState;
import org.apache.hadoop.hive.ql.session.SessionState;

/** The shell of Hive 2 and 3, which prints its failures and returns a status. */
final class Shell {
  private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
  private final CliDriver driver;

  Shell(CliSessionState state, OutputStream rows) throws IOException {
    state.out = new PrintStream(rows, true, "UTF-8");
    state.err = new PrintStream(errors, true, "UTF-8");
    state.info = System.err;
    SessionState.start(state);
    driver = new CliDriver();
  }

  void execute(String statement) {
    run(() -> driver.processCmd(statement));
  }

  void read(Path file) {
    run(() -> driver.processFile(file.toString()));
  }

  private void run(Command command) {
    errors.reset();
    try {
      int logged = Math.toIntExact(Files.size(Workspace.LOG));
      if (command.status() != 0) {
        throw new SqlFailure(failure(logged), null);
      }
    } catch (IOException | InterruptedException e) {
      throw new SqlFailure(e.getMessage(), e);
    }
  }

  /** A cluster gives the shell a failed task's exception. Local MapReduce only logs it. */
  private String failure(int logStart) throws IOException, InterruptedException {
    String printed = new String(errors.toByteArray(), UTF_8);
    if (!printed.contains("MapRedTask")) {
      return printed;
    }
    awaitJobs();
    byte[] log = Files.readAllBytes(Workspace.LOG);
    return printed + new String(log, logStart, log.length - logStart, UTF_8);
  }

  /** A job reports that it has failed before it logs why. */
  private static void awaitJobs() throws InterruptedException {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getClass().getName().endsWith("LocalJobRunner$Job")) {
        thread.join();
      }
    }
  }

  private interface Command {
    int status() throws IOException;
  }
}
