package kiln.bridge.pig;

import java.io.IOException;
import org.apache.pig.builtin.Utf8StorageConverter;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;

/** Pig's own casts, for a value that had no type until the function gave it one. */
final class Casts {
  private static final Utf8StorageConverter TEXT = new Utf8StorageConverter();

  private Casts() {}

  /** As in Pig, text that is not of the type gives null and a warning. */
  static Object to(byte type, Object value) {
    byte found = DataType.findType(value);
    if (found == type) {
      return value;
    }
    if (DataType.isComplex(type) || DataType.isComplex(found)) {
      throw new Misfit(
          String.format(
              "found a %s where a %s is wanted; declare the schema with AS or a cast",
              DataType.findTypeName(found), DataType.findTypeName(type)));
    }
    // Without a schema, a field or a map's value may be an object of any type.
    DataByteArray text =
        found == DataType.BYTEARRAY ? (DataByteArray) value : new DataByteArray(value.toString());
    try {
      return type == DataType.BYTEARRAY ? text : parse(type, text.get());
    } catch (IOException | IllegalArgumentException e) {
      throw new Misfit("cannot read a bytearray as " + DataType.findTypeName(type) + ": " + e);
    }
  }

  private static Object parse(byte type, byte[] text) throws IOException {
    switch (type) {
      case DataType.BOOLEAN:
        return TEXT.bytesToBoolean(text);
      case DataType.INTEGER:
        return TEXT.bytesToInteger(text);
      case DataType.LONG:
        return TEXT.bytesToLong(text);
      case DataType.FLOAT:
        return TEXT.bytesToFloat(text);
      case DataType.DOUBLE:
        return TEXT.bytesToDouble(text);
      case DataType.BIGINTEGER:
        return TEXT.bytesToBigInteger(text);
      case DataType.BIGDECIMAL:
        return TEXT.bytesToBigDecimal(text);
      case DataType.DATETIME:
        return TEXT.bytesToDateTime(text);
      default:
        return TEXT.bytesToCharArray(text);
    }
  }
}
