package kiln.bridge.hive;

import java.util.List;
import java.util.Map;
import kiln.bridge.Encoder;
import kiln.bridge.Output;
import kiln.bridge.Tag;
import kiln.bridge.Type;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;

/** Chooses the encoder for an inspector, and encodes arrays, maps and structs. */
final class Encoders {
  private Encoders() {}

  /** With null for {@code moves}, everything is copied. */
  static Encoder of(Type type, ObjectInspector inspector, Moves moves) {
    if (moves != null && type.crossing != Type.Crossing.COPIED) {
      return moves.addSource(type, inspector);
    }
    List<ObjectInspector> inspectors = HiveTypes.membersOf(inspector);
    Encoder[] members = new Encoder[inspectors.size()];
    for (int i = 0; i < members.length; i++) {
      members[i] = of(type.members.get(i), inspectors.get(i), moves);
    }
    switch (type.kind) {
      case ARRAY:
        return new ArrayEncoder((ListObjectInspector) inspector, members[0]);
      case MAP:
        return new MapEncoder((MapObjectInspector) inspector, members[0], members[1]);
      case STRUCT:
        return new StructEncoder((StructObjectInspector) inspector, members);
      default:
        return PrimitiveEncoders.of(type, (PrimitiveObjectInspector) inspector);
    }
  }

  private static final class ArrayEncoder extends Encoder {
    private final ListObjectInspector inspector;
    private final Encoder element;

    ArrayEncoder(ListObjectInspector inspector, Encoder element) {
      this.inspector = inspector;
      this.element = element;
    }

    @Override
    public void write(Object value, Output out) {
      List<?> list = value == null ? null : inspector.getList(value);
      if (list == null) {
        out.writeNull();
        return;
      }
      int count = list.size();
      out.writeTaggedInt(Tag.ARRAY, count);
      for (int i = 0; i < count; i++) {
        CommonEncoder.write(element, list.get(i), out);
      }
    }
  }

  private static final class MapEncoder extends Encoder {
    private final MapObjectInspector inspector;
    private final Encoder keys;
    private final Encoder values;

    MapEncoder(MapObjectInspector inspector, Encoder keys, Encoder values) {
      this.inspector = inspector;
      this.keys = keys;
      this.values = values;
    }

    @Override
    public void write(Object value, Output out) {
      Map<?, ?> map = value == null ? null : inspector.getMap(value);
      if (map == null) {
        out.writeNull();
        return;
      }
      out.writeTaggedInt(Tag.MAP, map.size());
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        CommonEncoder.write(keys, entry.getKey(), out);
        CommonEncoder.write(values, entry.getValue(), out);
      }
    }
  }

  private static final class StructEncoder extends Encoder {
    private final StructObjectInspector inspector;
    private final StructField[] fields;
    private final Encoder[] encoders;

    StructEncoder(StructObjectInspector inspector, Encoder[] encoders) {
      this.inspector = inspector;
      this.fields = inspector.getAllStructFieldRefs().toArray(new StructField[0]);
      this.encoders = encoders;
    }

    @Override
    public void write(Object value, Output out) {
      if (value == null) {
        out.writeNull();
        return;
      }
      out.writeByte(Tag.STRUCT);
      for (int i = 0; i < fields.length; i++) {
        CommonEncoder.write(encoders[i], inspector.getStructFieldData(value, fields[i]), out);
      }
    }
  }
}
