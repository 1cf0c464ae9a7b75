package kiln.engines;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hive.service.cli.CLIService;
import org.apache.hive.service.cli.HiveSQLException;
import org.apache.hive.service.cli.OperationHandle;
import org.apache.hive.service.cli.SessionHandle;

/** HiveServer2's own session service, which Beeline and JDBC talk to, without its network port. */
final class HiveServer implements AutoCloseable {
  private final CLIService service = new CLIService(null, true);

  HiveServer(Map<String, String> settings) {
    HiveConf conf = ((HiveEngine) EngineTest.engine()).newConf();
    conf.setBoolean("hive.server2.enable.doAs", false);
    conf.setBoolean("hive.server2.logging.operation.enabled", false);
    conf.setInt("hive.server2.webui.port", 0);
    settings.forEach(conf::set);
    service.init(conf);
    service.start();
    releaseThread();
  }

  Session openSession() {
    SessionHandle handle = call(() -> service.openSession("user", "", Collections.emptyMap()));
    return new Session() {
      @Override
      public List<String> execute(String statement) {
        return call(() -> rowsOf(service.executeStatement(handle, statement, null)));
      }

      @Override
      public void close() {
        call(
            () -> {
              service.closeSession(handle);
              return null;
            });
      }
    };
  }

  private List<String> rowsOf(OperationHandle operation) throws HiveSQLException {
    List<String> rows = new ArrayList<>();
    if (operation.hasResultSet()) {
      for (Object[] row : service.fetchResults(operation)) {
        StringJoiner line = new StringJoiner("\t");
        for (Object value : row) {
          line.add(String.valueOf(value));
        }
        rows.add(line.toString());
      }
    }
    service.closeOperation(operation);
    return rows;
  }

  private static <T> T call(Request<T> request) {
    try {
      return request.send();
    } catch (HiveSQLException e) {
      throw new SqlFailure(e.getMessage(), e);
    } finally {
      releaseThread();
    }
  }

  private static void releaseThread() {
    SessionState.detachSession();
    Thread.currentThread().setContextClassLoader(HiveServer.class.getClassLoader());
  }

  @Override
  public void close() {
    service.stop();
  }

  private interface Request<T> {
    T send() throws HiveSQLException;
  }
}
