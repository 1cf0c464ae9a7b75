package kiln.bridge;

import java.util.ArrayList;
import java.util.List;

/** A type, and in a plan also how the values at each place in it travel. */
public final class Type {
  /** In the order of kiln_crossing. */
  public enum Crossing {
    COPIED,
    MOVED,
    CONTENTS_MOVED,
    MOVED_OR_COPIED
  }

  public final Kind kind;
  public int length;
  public int precision;
  public int scale;

  /** An array's element, a map's key and value, or a struct's fields. */
  public final List<Type> members = new ArrayList<>();

  public final List<String> fieldNames = new ArrayList<>();

  public Crossing crossing = Crossing.COPIED;

  /** The signature's type variable that the moved values belong to. */
  public int variable;

  public Type(Kind kind) {
    this.kind = kind;
  }

  /** Stands for whichever type the function wants in its place: see untyped.h. */
  public static Type untyped() {
    Type marked = new Type(Kind.VOID);
    marked.length = 1;
    return marked;
  }

  void write(Output out) {
    out.writeByte(kind.ordinal());
    out.writeByte(precision);
    out.writeByte(scale);
    out.writeInt(length);
    out.writeInt(members.size());
    for (int i = 0; i < members.size(); i++) {
      if (kind == Kind.STRUCT) {
        out.writeString(fieldNames.get(i));
      }
      members.get(i).write(out);
    }
  }

  static Type readFromPlan(Input in) {
    Crossing crossing = Crossing.values()[in.readByte()];
    int variable = in.readByte();
    Type type = new Type(Kind.values()[in.readByte()]);
    type.crossing = crossing;
    type.variable = variable;
    type.precision = in.readByte();
    type.scale = in.readByte();
    type.length = in.readInt();
    for (int left = in.readInt(); left > 0; left--) {
      if (type.kind == Kind.STRUCT) {
        type.fieldNames.add(in.readString(in.readByte()));
      }
      type.members.add(readFromPlan(in));
    }
    return type;
  }
}
