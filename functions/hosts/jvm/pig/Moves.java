package kiln.bridge.pig;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import kiln.bridge.Input;
import kiln.bridge.Kind;
import kiln.bridge.Output;
import kiln.bridge.Slots;
import kiln.bridge.Tag;
import kiln.bridge.Type;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;

/** The values of the current row that stay in Java, and the result's references back to them. */
final class Moves {
  /** Each of Pig's objects tells its own type, so it does not matter where one came from. */
  private static final int ANY_SOURCE = 0;

  final Slots slots = new Slots();

  /** A bag can only be walked, so it is walked once, and only as far as is asked for. */
  private static final class HeldBag {
    private final DataBag bag;
    private final List<Tuple> seen = new ArrayList<>();
    private Iterator<Tuple> rest;

    HeldBag(DataBag bag) {
      this.bag = bag;
    }

    Tuple get(int index) {
      if (rest == null) {
        rest = bag.iterator();
      }
      while (seen.size() <= index && rest.hasNext()) {
        seen.add(rest.next());
      }
      return seen.get(index);
    }
  }

  void hold(Type place, Object value, Output out) {
    if (place.crossing != Type.Crossing.CONTENTS_MOVED) {
      slots.writeWhole(value, ANY_SOURCE, out);
    } else if (place.kind == Kind.MAP) {
      slots.writeContents(value, ((Map<?, ?>) value).size(), ANY_SOURCE, out);
    } else {
      DataBag bag = (DataBag) value;
      slots.writeContents(new HeldBag(bag), Bags.sizeOf(bag), ANY_SOURCE, out);
    }
  }

  /** The value that the reference with this tag stands for. */
  Object resolve(int tag, Input in, Type type) {
    int slot = in.readInt();
    if (tag == Tag.ELEMENT) {
      return Bags.elementIn(tupleAt(slot, in.readInt()), type);
    }
    Object held = slots.value(slot);
    return tag == Tag.LOOKUP ? ((Map<?, ?>) held).get(in.readString(in.readByte())) : held;
  }

  Tuple tupleAt(int slot, int index) {
    return ((HeldBag) slots.value(slot)).get(index);
  }
}
