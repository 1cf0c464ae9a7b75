package kiln.bridge.hive;

import kiln.bridge.CallSite;
import kiln.bridge.Decoder;
import kiln.bridge.Encoder;
import kiln.bridge.Input;
import kiln.bridge.KilnException;
import kiln.bridge.Output;
import kiln.bridge.Type;
import kiln.bridge.hbase.HbaseService;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** A call site with the encoders and decoder that suit the engine's inspectors. */
final class HiveSite {
  final CallSite site;
  final ObjectInspector resultInspector;

  /** By argument; null for one that does not cross with each row. */
  private final Encoder[] encoders;

  private final Moves moves = new Moves();
  private final Decoder decoder;
  private Object target;

  /** With null for {@code arguments}, as in an aggregate's last stage, it cannot take rows. */
  HiveSite(CallSite site, HiveTypes types, ObjectInspector[] arguments) {
    this.site = site;
    site.services.offer("counters", new Counters());
    site.services.offer("hbase", new HbaseService());
    Type[] planned = site.plan.arguments;
    encoders = new Encoder[planned.length];
    for (int i = 0; arguments != null && i < planned.length; i++) {
      if (planned[i] != null) {
        encoders[i] = Encoders.of(planned[i], arguments[i], moves);
      }
    }
    resultInspector = types.inspectorOf(site.plan.result, moves);
    decoder = Decoders.of(site.plan.result, types, moves);
    target = decoder.newTarget();
  }

  static HiveSite bind(String function, String bundle, ObjectInspector[] arguments)
      throws UDFArgumentException {
    try {
      HiveTypes types = new HiveTypes();
      CallSite site = new CallSite(function, types.request(function, bundle, arguments));
      return new HiveSite(site, types, arguments);
    } catch (KilnException e) {
      throw new UDFArgumentException(e.getMessage());
    }
  }

  Output startRow() {
    moves.slots.startRow();
    return site.startRow();
  }

  boolean crosses(int argument) {
    return encoders[argument] != null;
  }

  void write(int argument, Object value, Output row) throws KilnException {
    try {
      CommonEncoder.write(encoders[argument], value, row);
    } catch (Output.TooLarge e) {
      throw site.failure(e.getMessage());
    }
  }

  void writeAll(Object[] arguments, Output row) throws KilnException {
    for (int i = 0; i < encoders.length; i++) {
      if (crosses(i)) {
        write(i, arguments[i], row);
      }
    }
  }

  /** The result lasts until the next one is read. */
  Object read(Input answer) throws KilnException {
    if (answer.takeHasShrunk()) {
      target = decoder.newTarget();
    }
    try {
      return Decoders.read(decoder, answer, target);
    } catch (Output.TooLarge e) {
      throw site.failure(e.getMessage());
    }
  }
}
