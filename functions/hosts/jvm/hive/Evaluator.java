package kiln.bridge.hive;

import java.io.Serializable;
import kiln.bridge.CallSite;
import kiln.bridge.Group;
import kiln.bridge.KilnException;
import kiln.bridge.Output;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BinaryObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.BytesWritable;

/**
 * Every stage of every aggregate. The last stage sees only binary, and Hive rebuilds an evaluator
 * from its class name unless it is Serializable; so this one is, and carries the request.
 */
@SuppressWarnings("deprecation") // Hive's own methods take AggregationBuffer.
public final class Evaluator extends GenericUDAFEvaluator implements Serializable {
  private static final long serialVersionUID = 1;

  @AggregationType(estimable = true)
  private static final class Buffer extends AbstractAggregationBuffer {
    final Group group = new Group();

    @Override
    public int estimate() {
      return group.heapBytes();
    }
  }

  private String function;
  private byte[] request;
  private HiveTypes types;

  private transient HiveSite bound;
  private transient BinaryObjectInspector partials;
  private transient BytesWritable partial;

  /** For Kryo. */
  public Evaluator() {}

  Evaluator(String function, byte[] request, HiveTypes types) {
    this.function = function;
    this.request = request;
    this.types = types;
  }

  @Override
  public ObjectInspector init(Mode mode, ObjectInspector[] inputs) throws HiveException {
    super.init(mode, inputs);
    boolean takesRows = mode == Mode.PARTIAL1 || mode == Mode.COMPLETE;
    // One evaluator may be set up for several stages, and must still serve the earlier ones.
    if (takesRows || bound == null) {
      try {
        CallSite site = bound == null ? new CallSite(function, request) : bound.site;
        bound = new HiveSite(site, types, takesRows ? inputs : null);
      } catch (KilnException e) {
        throw new UDFArgumentException(e.getMessage());
      }
    }
    if (!takesRows) {
      partials = (BinaryObjectInspector) inputs[0];
    }
    partial = new BytesWritable();
    boolean givesPartials = mode == Mode.PARTIAL1 || mode == Mode.PARTIAL2;
    return givesPartials
        ? PrimitiveObjectInspectorFactory.writableBinaryObjectInspector
        : bound.resultInspector;
  }

  private static Group groupOf(AggregationBuffer buffer) {
    return ((Buffer) buffer).group;
  }

  @Override
  public AggregationBuffer getNewAggregationBuffer() {
    return new Buffer();
  }

  @Override
  public void reset(AggregationBuffer buffer) {
    groupOf(buffer).clear();
  }

  @Override
  public void iterate(AggregationBuffer buffer, Object[] arguments) throws HiveException {
    // Hive's stand-in for the rows of an empty table.
    if (arguments == null) {
      return;
    }
    try {
      Output row = Group.startRow(bound.site);
      bound.writeAll(arguments, row);
      groupOf(buffer).addRow(bound.site, row);
    } catch (KilnException e) {
      throw new HiveException(e.getMessage());
    }
  }

  @Override
  public Object terminatePartial(AggregationBuffer buffer) throws HiveException {
    try {
      Group group = groupOf(buffer);
      int length = group.partial(bound.site);
      partial.set(group.bytes(), 0, length);
      return partial;
    } catch (KilnException e) {
      throw new HiveException(e.getMessage());
    }
  }

  @Override
  public void merge(AggregationBuffer buffer, Object input) throws HiveException {
    if (input == null) {
      return;
    }
    try {
      BytesWritable entries = partials.getPrimitiveWritableObject(input);
      groupOf(buffer).addPartial(bound.site, entries.getBytes(), entries.getLength());
    } catch (KilnException e) {
      throw new HiveException(e.getMessage());
    }
  }

  @Override
  public Object terminate(AggregationBuffer buffer) throws HiveException {
    try {
      return bound.read(groupOf(buffer).result(bound.site));
    } catch (KilnException e) {
      throw new HiveException(e.getMessage());
    }
  }
}
