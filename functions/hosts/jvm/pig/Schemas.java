package kiln.bridge.pig;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import kiln.bridge.Kind;
import kiln.bridge.Type;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/** Pig's schemas as Kiln's types, and back. docs/pig.md has the table. */
final class Schemas {
  private static final int DECIMAL_DIGITS = 38;
  private static final int DECIMAL_PLACES = 18;

  private Schemas() {}

  static Type typeOf(FieldSchema field) {
    switch (field.type) {
      case DataType.NULL:
        return new Type(Kind.VOID);
      case DataType.BOOLEAN:
        return new Type(Kind.BOOLEAN);
      case DataType.INTEGER:
        return new Type(Kind.INT);
      case DataType.LONG:
        return new Type(Kind.BIGINT);
      case DataType.FLOAT:
        return new Type(Kind.FLOAT);
      case DataType.DOUBLE:
        return new Type(Kind.DOUBLE);
      case DataType.BIGINTEGER:
        return decimal(0);
      case DataType.BIGDECIMAL:
        return decimal(DECIMAL_PLACES);
      case DataType.CHARARRAY:
        return new Type(Kind.STRING);
      case DataType.DATETIME:
        return new Type(Kind.TIMESTAMP);
      case DataType.BAG:
        List<FieldSchema> columns = columnsOf(field);
        return of(Kind.ARRAY, columns.size() == 1 ? typeOf(columns.get(0)) : structOf(columns));
      case DataType.MAP:
        return of(Kind.MAP, new Type(Kind.STRING), typeOf(fieldsOrUntyped(field).get(0)));
      case DataType.TUPLE:
        if (isBare(field)) {
          throw new Misfit("a tuple has no schema; declare its fields with AS or a cast");
        }
        return structOf(field.schema.getFields());
      default:
        return Type.untyped();
    }
  }

  /** The fields of a bag's tuples. With no schema, they are taken to have one. */
  static List<FieldSchema> columnsOf(FieldSchema bag) {
    List<FieldSchema> fields = fieldsOrUntyped(bag);
    boolean isWrapped = fields.size() == 1 && fields.get(0).type == DataType.TUPLE;
    return isWrapped ? fieldsOrUntyped(fields.get(0)) : fields;
  }

  private static boolean isBare(FieldSchema container) {
    return container.schema == null || container.schema.size() == 0;
  }

  private static List<FieldSchema> fieldsOrUntyped(FieldSchema container) {
    return isBare(container)
        ? Collections.singletonList(new FieldSchema(null, DataType.BYTEARRAY))
        : container.schema.getFields();
  }

  private static Type decimal(int scale) {
    Type type = new Type(Kind.DECIMAL);
    type.precision = DECIMAL_DIGITS;
    type.scale = scale;
    return type;
  }

  private static Type of(Kind kind, Type... members) {
    Type type = new Type(kind);
    Collections.addAll(type.members, members);
    return type;
  }

  private static Type structOf(List<FieldSchema> fields) {
    Type struct = new Type(Kind.STRUCT);
    for (FieldSchema field : fields) {
      struct.members.add(typeOf(field));
      struct.fieldNames.add(field.alias == null ? "col" + struct.members.size() : field.alias);
    }
    return struct;
  }

  static byte pigTypeOf(Type type) {
    switch (type.kind) {
      case BOOLEAN:
        return DataType.BOOLEAN;
      case TINYINT:
      case SMALLINT:
      case INT:
      case YEAR_MONTH:
        return DataType.INTEGER;
      case BIGINT:
        return DataType.LONG;
      case FLOAT:
        return DataType.FLOAT;
      case DOUBLE:
        return DataType.DOUBLE;
      case DECIMAL:
        boolean isWhole = type.precision == DECIMAL_DIGITS && type.scale == 0;
        return isWhole ? DataType.BIGINTEGER : DataType.BIGDECIMAL;
      case DAY_TIME:
        return DataType.BIGDECIMAL;
      case STRING:
      case VARCHAR:
      case CHAR:
        return DataType.CHARARRAY;
      case DATE:
      case TIMESTAMP:
      case INSTANT:
        return DataType.DATETIME;
      case ARRAY:
        return DataType.BAG;
      case MAP:
        return DataType.MAP;
      case STRUCT:
        return DataType.TUPLE;
      default:
        return DataType.BYTEARRAY;
    }
  }

  static FieldSchema fieldOf(String name, Type type) {
    if (type.kind == Kind.ARRAY) {
      return bagOf(name, type.members.get(0));
    }
    FieldSchema field = new FieldSchema(name, pigTypeOf(type));
    if (type.kind == Kind.MAP) {
      field.schema = new Schema(fieldOf(null, type.members.get(1)));
    } else if (type.kind == Kind.STRUCT) {
      List<FieldSchema> fields = new ArrayList<>();
      for (int i = 0; i < type.members.size(); i++) {
        fields.add(fieldOf(type.fieldNames.get(i), type.members.get(i)));
      }
      field.schema = new Schema(fields);
    }
    return field;
  }

  static FieldSchema bagOf(String name, Type element) {
    Type tuple = element;
    if (element.kind != Kind.STRUCT) {
      tuple = of(Kind.STRUCT, element);
      tuple.fieldNames.add("item");
    }
    FieldSchema bag = new FieldSchema(name, DataType.BAG);
    bag.schema = new Schema(fieldOf(null, tuple));
    return bag;
  }
}
