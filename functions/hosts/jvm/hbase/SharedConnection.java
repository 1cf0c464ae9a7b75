package kiln.bridge.hbase;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.security.UserGroupInformation;

/**
 * The connection of one user with one config. Not every engine says when it is done with a
 * function, so a connection closes once it has been idle, and the thread that closes it then ends.
 */
final class SharedConnection implements AutoCloseable {
  private static final int IDLE_SECONDS = 5;

  /** Also the lock for every instance's {@code borrowers} and {@code wasUsed}. */
  private static final Map<List<?>, SharedConnection> OPEN = new HashMap<>();

  private static final ScheduledThreadPoolExecutor CLOSER = newCloser();

  private final List<?> key;
  private final Map<String, String> settings;
  private Connection connection;
  private int borrowers;
  private boolean wasUsed;

  private SharedConnection(List<?> key, Map<String, String> settings) {
    this.key = key;
    this.settings = settings;
  }

  private static ScheduledThreadPoolExecutor newCloser() {
    ScheduledThreadPoolExecutor closer =
        new ScheduledThreadPoolExecutor(
            1,
            work -> {
              Thread thread = new Thread(work, "kiln-hbase-closer");
              thread.setDaemon(true);
              return thread;
            });
    closer.setKeepAliveTime(1, TimeUnit.SECONDS);
    closer.allowCoreThreadTimeOut(true);
    return closer;
  }

  /** {@link #close} gives it back. */
  static SharedConnection borrow(Map<String, String> settings) throws IOException {
    List<?> key = Arrays.asList(UserGroupInformation.getCurrentUser(), settings);
    synchronized (OPEN) {
      SharedConnection shared = OPEN.get(key);
      if (shared == null) {
        shared = new SharedConnection(key, settings);
        shared.checkLater();
        OPEN.put(key, shared);
      }
      shared.borrowers++;
      return shared;
    }
  }

  /** Outside the common lock, so that a cluster that is down holds up only its own users. */
  synchronized Connection connection() throws IOException {
    if (connection == null) {
      Configuration configuration = HBaseConfiguration.create();
      settings.forEach(configuration::set);
      connection = ConnectionFactory.createConnection(configuration);
    }
    return connection;
  }

  @Override
  public void close() {
    synchronized (OPEN) {
      borrowers--;
      wasUsed = true;
    }
  }

  private void checkLater() {
    CLOSER.schedule(this::disconnectIfIdle, IDLE_SECONDS, TimeUnit.SECONDS);
  }

  private void disconnectIfIdle() {
    synchronized (OPEN) {
      if (borrowers > 0 || wasUsed) {
        wasUsed = false;
        checkLater();
        return;
      }
      OPEN.remove(key);
    }
    try {
      if (connection != null) {
        connection.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
