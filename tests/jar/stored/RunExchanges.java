package stored;

import driver.Catalogue;
import java.nio.file.Path;

/** RunExchanges SCRIPT OLD-STREAM-LIB NEW-STREAM-LIB: prints each failure, and then the counts. */
public final class RunExchanges {
  private RunExchanges() {}

  public static void main(String[] arguments) throws Exception {
    Session session = new Session(new Catalogue(Path.of(arguments[0])));
    new Sketches(session).exchange();
    new BloomFilters(session).exchange();
    new HyperLogLogs(session, new StreamLib(Path.of(arguments[1])), true).exchange();
    new HyperLogLogs(session, new StreamLib(Path.of(arguments[2])), false).exchange();
    System.out.println(session.passed + " passed, " + session.failed + " failed");
    System.exit(session.failed == 0 ? 0 : 1);
  }
}
