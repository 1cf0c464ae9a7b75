package kiln.bridge;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.RandomAccess;

/**
 * A result's array or struct. Each place keeps an object to fill, so that rows allocate nothing.
 */
public final class ReusedList extends AbstractList<Object> implements RandomAccess {
  private static final Object[] EMPTY = {};

  private Object[] items = EMPTY;

  /** Apart from the items, since those may be null or belong to the engine. */
  private Object[] targets = EMPTY;

  private int size;

  public void resize(int count) {
    if (count > items.length) {
      int capacity = Math.max(count, items.length + items.length / 2);
      items = Arrays.copyOf(items, capacity);
      targets = Arrays.copyOf(targets, capacity);
    }
    size = count;
  }

  public Object target(int index, Decoder decoder) {
    Object target = targets[index];
    if (target == null) {
      target = decoder.newTarget();
      targets[index] = target;
    }
    return target;
  }

  public void put(int index, Object item) {
    // Usually it is there already, and storing a reference costs the collector's barrier.
    if (items[index] != item) {
      items[index] = item;
    }
  }

  @Override
  public Object get(int index) {
    if (index >= size) {
      throw new IndexOutOfBoundsException("index " + index + " of " + size);
    }
    return items[index];
  }

  @Override
  public int size() {
    return size;
  }

  /** Hive's sort_array sorts its argument in place. */
  @Override
  public Object set(int index, Object item) {
    Object replaced = get(index);
    items[index] = item;
    return replaced;
  }
}
