package kiln.bridge.hive;

import kiln.bridge.Decoder;
import kiln.bridge.Input;
import kiln.bridge.ReusedList;
import kiln.bridge.ReusedMap;
import kiln.bridge.Tag;
import kiln.bridge.Type;

/** Chooses the decoder for a result's type, and decodes arrays, maps and structs. */
final class Decoders {
  private Decoders() {}

  static Decoder of(Type type, HiveTypes types, Moves moves) {
    Decoder copied = ofCopied(type, types, moves);
    return type.crossing == Type.Crossing.COPIED ? copied : moves.decoder(type, copied);
  }

  private static Decoder ofCopied(Type type, HiveTypes types, Moves moves) {
    Decoder[] members = new Decoder[type.members.size()];
    for (int i = 0; i < members.length; i++) {
      members[i] = of(type.members.get(i), types, moves);
    }
    switch (type.kind) {
      case ARRAY:
        return new ArrayDecoder(members[0]);
      case MAP:
        return new MapDecoder(members[0], members[1]);
      case STRUCT:
        return new StructDecoder(members);
      default:
        return new PrimitiveDecoder(
            type, types.writableInspectorOf(type).getPrimitiveWritableClass());
    }
  }

  /** The same as {@code decoder.read}, in a form that the JIT can inline. */
  static Object read(Decoder decoder, Input in, Object target) {
    if (decoder instanceof PrimitiveDecoder) {
      return ((PrimitiveDecoder) decoder).read(in, target);
    }
    return decoder.read(in, target);
  }

  static void readInto(ReusedList list, int index, Decoder decoder, Input in) {
    list.put(index, read(decoder, in, list.target(index, decoder)));
  }

  private static final class ArrayDecoder extends Decoder {
    private final Decoder element;

    ArrayDecoder(Decoder element) {
      this.element = element;
    }

    @Override
    public Object newTarget() {
      return new ReusedList();
    }

    @Override
    public Object read(Input in, Object target) {
      if (in.readByte() == Tag.NULL) {
        return null;
      }
      ReusedList list = (ReusedList) target;
      int count = in.readInt();
      list.resize(count);
      if (element instanceof Moves.MovedDecoder) {
        ((Moves.MovedDecoder) element).readElements(in, list);
        return list;
      }
      for (int i = 0; i < count; i++) {
        readInto(list, i, element, in);
      }
      return list;
    }
  }

  private static final class MapDecoder extends Decoder {
    private final Decoder keys;
    private final Decoder values;

    MapDecoder(Decoder keys, Decoder values) {
      this.keys = keys;
      this.values = values;
    }

    @Override
    public Object newTarget() {
      return new ReusedMap();
    }

    @Override
    public Object read(Input in, Object target) {
      if (in.readByte() == Tag.NULL) {
        return null;
      }
      ReusedMap map = (ReusedMap) target;
      int count = in.readInt();
      map.resize(count);
      for (int i = 0; i < count; i++) {
        readInto(map.keys, i, keys, in);
        readInto(map.values, i, values, in);
      }
      return map;
    }
  }

  private static final class StructDecoder extends Decoder {
    private final Decoder[] fields;

    StructDecoder(Decoder[] fields) {
      this.fields = fields;
    }

    @Override
    public Object newTarget() {
      ReusedList struct = new ReusedList();
      struct.resize(fields.length);
      return struct;
    }

    @Override
    public Object read(Input in, Object target) {
      if (in.readByte() == Tag.NULL) {
        return null;
      }
      ReusedList struct = (ReusedList) target;
      for (int i = 0; i < fields.length; i++) {
        readInto(struct, i, fields[i], in);
      }
      return struct;
    }
  }
}
