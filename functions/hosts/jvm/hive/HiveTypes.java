package kiln.bridge.hive;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import kiln.bridge.KilnException;
import kiln.bridge.Kind;
import kiln.bridge.Request;
import kiln.bridge.Type;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.BaseCharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.DecimalTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/**
 * Between Hive's inspectors and Kiln's types, for one call. Results get only Hive's stock
 * inspectors: Hive caches them for ever, so one of Kiln's would pin its class loader.
 */
final class HiveTypes implements Serializable {
  private static final long serialVersionUID = 1;

  private static final String INSTANT_NAME = "timestamp with local time zone";

  /** That of an argument, if there is one, since it carries the session's time zone. */
  private PrimitiveTypeInfo instantType;

  byte[] request(String function, String bundle, ObjectInspector[] arguments) throws KilnException {
    Request request = new Request(function, bundle, arguments.length);
    for (int i = 0; i < arguments.length; i++) {
      Type type = typeOf(arguments[i]);
      if (type == null) {
        throw new KilnException(
            function + ": argument " + (i + 1) + " cannot be " + arguments[i].getTypeName());
      }
      if (arguments[i] instanceof ConstantObjectInspector) {
        Object value = ((ConstantObjectInspector) arguments[i]).getWritableConstantValue();
        request.addConstant(type, Encoders.of(type, arguments[i], null), value);
      } else {
        request.addColumn(type);
      }
    }
    return request.toByteArray();
  }

  /** In the order of {@link Type#members}. */
  static List<ObjectInspector> membersOf(ObjectInspector inspector) {
    List<ObjectInspector> members = new ArrayList<>();
    if (inspector instanceof ListObjectInspector) {
      members.add(((ListObjectInspector) inspector).getListElementObjectInspector());
    } else if (inspector instanceof MapObjectInspector) {
      members.add(((MapObjectInspector) inspector).getMapKeyObjectInspector());
      members.add(((MapObjectInspector) inspector).getMapValueObjectInspector());
    } else if (inspector instanceof StructObjectInspector) {
      for (StructField field : ((StructObjectInspector) inspector).getAllStructFieldRefs()) {
        members.add(field.getFieldObjectInspector());
      }
    }
    return members;
  }

  /** Null if Kiln lacks the type. */
  private Type typeOf(ObjectInspector inspector) {
    Kind kind = kindOf(inspector);
    if (kind == null) {
      return null;
    }
    Type type = new Type(kind);
    if (inspector instanceof PrimitiveObjectInspector) {
      readParameters(((PrimitiveObjectInspector) inspector).getTypeInfo(), type);
    } else if (kind == Kind.STRUCT) {
      for (StructField field : ((StructObjectInspector) inspector).getAllStructFieldRefs()) {
        type.fieldNames.add(field.getFieldName().toLowerCase(Locale.ROOT));
      }
    }
    for (ObjectInspector member : membersOf(inspector)) {
      type.members.add(typeOf(member));
    }
    return type.members.contains(null) ? null : type;
  }

  private void readParameters(PrimitiveTypeInfo info, Type type) {
    if (info instanceof DecimalTypeInfo) {
      type.precision = ((DecimalTypeInfo) info).precision();
      type.scale = ((DecimalTypeInfo) info).scale();
    } else if (info instanceof BaseCharTypeInfo) {
      type.length = ((BaseCharTypeInfo) info).getLength();
    } else if (type.kind == Kind.INSTANT) {
      instantType = info;
    }
  }

  /** By name, because later versions of Hive have more categories. */
  private static Kind kindOf(ObjectInspector inspector) {
    String category =
        inspector instanceof PrimitiveObjectInspector
            ? ((PrimitiveObjectInspector) inspector).getPrimitiveCategory().name()
            : inspector.getCategory().name();
    for (Kind kind : Kind.values()) {
      if (categoryOf(kind).equals(category)) {
        return kind;
      }
    }
    return null;
  }

  private static String categoryOf(Kind kind) {
    switch (kind) {
      case TINYINT:
        return "BYTE";
      case SMALLINT:
        return "SHORT";
      case BIGINT:
        return "LONG";
      case INSTANT:
        return "TIMESTAMPLOCALTZ";
      case YEAR_MONTH:
      case DAY_TIME:
        return "INTERVAL_" + kind.name();
      case ARRAY:
        return "LIST";
      default:
        return kind.name();
    }
  }

  /** The inspector of a result: Writables, except where moved values pass through unchanged. */
  ObjectInspector inspectorOf(Type type, Moves moves) {
    ObjectInspector passed = moves.sharedInspector(type);
    if (passed != null) {
      return passed;
    }
    List<ObjectInspector> members = new ArrayList<>();
    for (Type member : type.members) {
      members.add(inspectorOf(member, moves));
    }
    switch (type.kind) {
      case ARRAY:
        return ObjectInspectorFactory.getStandardListObjectInspector(members.get(0));
      case MAP:
        return ObjectInspectorFactory.getStandardMapObjectInspector(members.get(0), members.get(1));
      case STRUCT:
        return ObjectInspectorFactory.getStandardStructObjectInspector(type.fieldNames, members);
      default:
        return writableInspectorOf(type);
    }
  }

  PrimitiveObjectInspector writableInspectorOf(Type primitive) {
    return PrimitiveObjectInspectorFactory.getPrimitiveWritableObjectInspector(infoOf(primitive));
  }

  private PrimitiveTypeInfo infoOf(Type type) {
    String name = type.kind.name().toLowerCase(Locale.ROOT);
    switch (type.kind) {
      case DECIMAL:
        return TypeInfoFactory.getDecimalTypeInfo(type.precision, type.scale);
      case VARCHAR:
        return TypeInfoFactory.getVarcharTypeInfo(type.length);
      case CHAR:
        return TypeInfoFactory.getCharTypeInfo(type.length);
      case INSTANT:
        return instantType != null
            ? instantType
            : TypeInfoFactory.getPrimitiveTypeInfo(INSTANT_NAME);
      case YEAR_MONTH:
      case DAY_TIME:
        return TypeInfoFactory.getPrimitiveTypeInfo("interval_" + name);
      default:
        return TypeInfoFactory.getPrimitiveTypeInfo(name);
    }
  }
}
