package kiln.bridge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The services of one call site: the Java half of core/service.h. */
public final class Services {
  private static final int ABSENT = 0;
  private static final int ANSWER = 1;
  private static final int FAILURE = 2;

  private final Map<String, Service> offered = new HashMap<>();

  public void offer(String name, Service service) {
    offered.put(name, service);
  }

  byte[] reply(byte[] request) {
    Input in = new Input(request);
    Output out = new Output();
    Service service = offered.get(in.readString(in.readByte()));
    try {
      Object answer = service == null ? Service.ABSENT : service.answer(readFields(in));
      out.writeByte(answer == Service.ABSENT ? ABSENT : ANSWER);
      write(out, answer == Service.ABSENT ? null : answer);
    } catch (Exception | LinkageError e) {
      out.clear();
      out.writeByte(FAILURE);
      out.writeString(e instanceof KilnException ? e.getMessage() : e.toString());
    }
    return out.toByteArray();
  }

  private static List<Object> readFields(Input in) {
    in.skip(1);
    List<Object> fields = new ArrayList<>();
    while (in.remaining() > 0) {
      fields.add(read(in));
    }
    return fields;
  }

  private static Object read(Input in) {
    int tag = in.readByte();
    if (tag == Tag.NULL) {
      return null;
    } else if (tag == Tag.BOOLEAN) {
      return in.readByte() != 0;
    } else if (tag == Tag.BIGINT) {
      return in.readLong();
    } else if (tag == Tag.ARRAY || tag == Tag.MAP) {
      return readItems(in, in.readInt() * (tag == Tag.MAP ? 2 : 1));
    } else if (tag == Tag.STRING || tag >= Tag.SHORT) {
      int length = in.readLength(tag);
      int start = in.skip(length);
      return Arrays.copyOfRange(in.bytes(), start, start + length);
    }
    throw new IllegalArgumentException("a service takes no value with the tag " + tag);
  }

  private static List<Object> readItems(Input in, int count) {
    List<Object> items = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      items.add(read(in));
    }
    return items;
  }

  private static void write(Output out, Object value) {
    if (value == null) {
      out.writeNull();
    } else if (value instanceof Boolean) {
      out.writeBoolean((Boolean) value);
    } else if (value instanceof Long) {
      out.writeTaggedLong(Tag.BIGINT, (Long) value);
    } else if (value instanceof byte[]) {
      out.writeBytes((byte[]) value, 0, ((byte[]) value).length);
    } else {
      List<?> items = (List<?>) value;
      out.writeTaggedInt(Tag.ARRAY, items.size());
      items.forEach(item -> write(out, item));
    }
  }
}
