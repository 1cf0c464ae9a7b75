package kiln.bridge;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;

/** A result's map, in C's order. It hashes its keys only if it is asked for many of them. */
public final class ReusedMap extends AbstractMap<Object, Object> {
  private static final int SCANS_BEFORE_HASHING = 8;

  public final ReusedList keys = new ReusedList();
  public final ReusedList values = new ReusedList();

  private Map<Object, Integer> places;
  private int scans;
  private Pair[] entries = {};

  public void resize(int count) {
    keys.resize(count);
    values.resize(count);
    places = null;
    scans = 0;
  }

  private int placeOf(Object key) {
    if (places == null && scans++ < SCANS_BEFORE_HASHING) {
      for (int i = 0; i < keys.size(); i++) {
        if (Objects.equals(key, keys.get(i))) {
          return i;
        }
      }
      return -1;
    }
    if (places == null) {
      places = new HashMap<>();
      for (int i = 0; i < keys.size(); i++) {
        places.put(keys.get(i), i);
      }
    }
    return places.getOrDefault(key, -1);
  }

  @Override
  public Object get(Object key) {
    int place = placeOf(key);
    return place < 0 ? null : values.get(place);
  }

  @Override
  public boolean containsKey(Object key) {
    return placeOf(key) >= 0;
  }

  @Override
  public int size() {
    return keys.size();
  }

  @Override
  public Set<Entry<Object, Object>> entrySet() {
    return new AbstractSet<Entry<Object, Object>>() {
      @Override
      public Iterator<Entry<Object, Object>> iterator() {
        return new Entries();
      }

      @Override
      public int size() {
        return keys.size();
      }
    };
  }

  private final class Entries implements Iterator<Entry<Object, Object>> {
    private int next;

    @Override
    public boolean hasNext() {
      return next < keys.size();
    }

    @Override
    public Entry<Object, Object> next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      return entryAt(next++);
    }
  }

  /** Each place keeps its entry, so that reading a map allocates nothing. */
  private Entry<Object, Object> entryAt(int place) {
    if (place >= entries.length) {
      entries = Arrays.copyOf(entries, keys.size());
    }
    Pair entry = entries[place];
    if (entry == null) {
      entry = new Pair(place);
      entries[place] = entry;
    }
    return entry;
  }

  private final class Pair implements Entry<Object, Object> {
    private final int place;

    Pair(int place) {
      this.place = place;
    }

    @Override
    public Object getKey() {
      return keys.get(place);
    }

    @Override
    public Object getValue() {
      return values.get(place);
    }

    @Override
    public Object setValue(Object value) {
      throw new UnsupportedOperationException();
    }

    @Override
    public boolean equals(Object other) {
      return new SimpleImmutableEntry<>(this).equals(other);
    }

    @Override
    public int hashCode() {
      return Objects.hashCode(getKey()) ^ Objects.hashCode(getValue());
    }

    @Override
    public String toString() {
      return getKey() + "=" + getValue();
    }
  }
}
