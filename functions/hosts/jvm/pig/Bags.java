package kiln.bridge.pig;

import java.util.ArrayList;
import java.util.List;
import kiln.bridge.Kind;
import kiln.bridge.Type;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;

/** A bag holds only tuples, so any other element of an array is a tuple's single field. */
final class Bags {
  private Bags() {}

  static int sizeOf(DataBag bag) {
    if (bag.size() > Integer.MAX_VALUE) {
      throw new Misfit("a bag has more than " + Integer.MAX_VALUE + " tuples");
    }
    return (int) bag.size();
  }

  static Object elementIn(Tuple tuple, Type type) {
    if (tuple == null || tuple.size() == 0) {
      return null;
    }
    Object first = tuple.getAll().get(0);
    boolean isShortStruct = type.kind == Kind.STRUCT && first != null && !(first instanceof Tuple);
    return tuple.size() == 1 && !isShortStruct ? first : tuple;
  }

  /** Pig fails on a null tuple in a bag, so a NULL struct becomes a tuple of nulls. */
  static Tuple tupleFor(Object element, Type type) {
    if (type.kind == Kind.STRUCT) {
      return element != null
          ? (Tuple) element
          : TupleFactory.getInstance().newTuple(type.members.size());
    }
    List<Object> field = new ArrayList<>(1);
    field.add(element);
    return TupleFactory.getInstance().newTupleNoCopy(field);
  }
}
