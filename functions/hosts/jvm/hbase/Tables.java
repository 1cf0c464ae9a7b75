package kiln.bridge.hbase;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import kiln.bridge.Service;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Durability;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.Table;

/** Gets and puts bytes. library/external/hbase_client.c has the fields of the requests. */
final class Tables implements Service {
  @Override
  public Object answer(List<?> request) throws IOException {
    Iterator<?> fields = request.iterator();
    boolean isGet = text(fields.next()).equals("get");
    Map<String, String> settings = settingsOf((List<?>) fields.next());
    TableName name = TableName.valueOf(text(fields.next()));
    byte[] family = (byte[]) fields.next();

    // HBase keeps threads for the life of its classes, which must not inherit a session's loader.
    Thread thread = Thread.currentThread();
    ClassLoader sessionLoader = thread.getContextClassLoader();
    thread.setContextClassLoader(Table.class.getClassLoader());
    try (SharedConnection shared = SharedConnection.borrow(settings);
        Table table = shared.connection().getTable(name)) {
      if (isGet) {
        return get(table, family, (byte[]) fields.next(), (List<?>) fields.next());
      }
      List<?> rows = (List<?>) fields.next();
      Durability durability =
          (Boolean) fields.next() ? Durability.SKIP_WAL : Durability.USE_DEFAULT;
      boolean keepsExisting = (Boolean) fields.next();
      return put(table, family, rows, durability, keepsExisting);
    } finally {
      thread.setContextClassLoader(sessionLoader);
    }
  }

  private static String text(Object bytes) {
    return new String((byte[]) bytes, UTF_8);
  }

  private static Map<String, String> settingsOf(List<?> entries) {
    Map<String, String> settings = new HashMap<>();
    for (int i = 0; i < entries.size(); i += 2) {
      if (entries.get(i) != null && entries.get(i + 1) != null) {
        settings.put(text(entries.get(i)), text(entries.get(i + 1)));
      }
    }
    return settings;
  }

  private static List<byte[]> get(Table table, byte[] family, byte[] qualifier, List<?> keys)
      throws IOException {
    List<Get> gets = new ArrayList<>();
    for (Object key : keys) {
      gets.add(new Get((byte[]) key).addColumn(family, qualifier));
    }
    List<byte[]> cells = new ArrayList<>();
    for (Result result : table.get(gets)) {
      cells.add(result.getValue(family, qualifier));
    }
    return cells;
  }

  /** Gives the number of puts that were made. */
  private static long put(
      Table table, byte[] family, List<?> rows, Durability durability, boolean keepsExisting)
      throws IOException {
    List<Put> unconditional = new ArrayList<>();
    long written = 0;
    for (Object row : rows) {
      byte[][] parts = ((List<?>) row).toArray(new byte[0][]);
      Put put = new Put(parts[0]).setDurability(durability);
      for (int i = 1; i < parts.length; i += 2) {
        put.addColumn(family, parts[i], parts[i + 1]);
      }
      if (!keepsExisting) {
        unconditional.add(put);
      } else if (putIfAbsent(table, family, parts[1], put)) {
        written++;
      }
    }
    written += unconditional.size();
    table.put(unconditional);
    return written;
  }

  @SuppressWarnings("deprecation") // Its successor came only with HBase 2.4.
  private static boolean putIfAbsent(Table table, byte[] family, byte[] qualifier, Put put)
      throws IOException {
    // The atomic check takes an empty cell for a missing one.
    return !table.exists(new Get(put.getRow()).addColumn(family, qualifier))
        && table
            .checkAndMutate(put.getRow(), family)
            .qualifier(qualifier)
            .ifNotExists()
            .thenPut(put);
  }
}
