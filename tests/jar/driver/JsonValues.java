package driver;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.sql.Date;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.BaseCharTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.ListTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.MapTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.StructTypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/**
 * Hive's values in the notation of the case files. Maps and structs are objects, binary is hex, and
 * decimals, dates, timestamps and numbers that are not finite are strings.
 */
public final class JsonValues {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  private JsonValues() {}

  /** The object that Hive's standard Java inspector for the type reads. */
  public static Object toPlain(JsonNode json, TypeInfo type) {
    if (json.isNull() || json.isMissingNode()) {
      return null;
    }
    if (type instanceof ListTypeInfo list) {
      List<Object> elements = new ArrayList<>();
      json.forEach(element -> elements.add(toPlain(element, list.getListElementTypeInfo())));
      return elements;
    }
    if (type instanceof MapTypeInfo map) {
      Map<Object, Object> entries = new LinkedHashMap<>();
      for (Map.Entry<String, JsonNode> entry : json.properties()) {
        Object key = parse(entry.getKey(), (PrimitiveTypeInfo) map.getMapKeyTypeInfo());
        entries.put(key, toPlain(entry.getValue(), map.getMapValueTypeInfo()));
      }
      return entries;
    }
    if (type instanceof StructTypeInfo struct) {
      List<Object> fields = new ArrayList<>();
      for (String name : struct.getAllStructFieldNames()) {
        fields.add(toPlain(json.path(name), struct.getStructFieldTypeInfo(name)));
      }
      return fields;
    }
    return parse(json.asText(), (PrimitiveTypeInfo) type);
  }

  private static Object parse(String text, PrimitiveTypeInfo type) {
    return switch (type.getPrimitiveCategory()) {
      case STRING -> text;
      case VARCHAR -> new HiveVarchar(text, ((BaseCharTypeInfo) type).getLength());
      case CHAR -> new HiveChar(text, ((BaseCharTypeInfo) type).getLength());
      case BINARY -> HexFormat.of().parseHex(text);
      case BOOLEAN -> Boolean.parseBoolean(text);
      case BYTE -> Byte.parseByte(text);
      case SHORT -> Short.parseShort(text);
      case INT -> Integer.parseInt(text);
      case LONG -> Long.parseLong(text);
      case FLOAT -> Float.parseFloat(text);
      case DOUBLE -> Double.parseDouble(text);
      case DECIMAL -> HiveDecimal.create(text);
      case DATE -> Date.valueOf(text);
      case TIMESTAMP -> Timestamp.valueOf(text);
      default -> throw new IllegalArgumentException(text + " is no value of type " + type);
    };
  }

  public static JsonNode toJson(Object value, ObjectInspector inspector) {
    if (value == null) {
      return NODES.nullNode();
    }
    if (inspector instanceof ListObjectInspector list) {
      return listToJson(value, list);
    }
    if (inspector instanceof MapObjectInspector map) {
      return mapToJson(value, map);
    }
    if (inspector instanceof StructObjectInspector struct) {
      ObjectNode fields = NODES.objectNode();
      for (StructField field : struct.getAllStructFieldRefs()) {
        Object data = struct.getStructFieldData(value, field);
        fields.set(field.getFieldName(), toJson(data, field.getFieldObjectInspector()));
      }
      return fields;
    }
    return primitiveToJson(((PrimitiveObjectInspector) inspector).getPrimitiveJavaObject(value));
  }

  private static JsonNode listToJson(Object value, ListObjectInspector list) {
    int length = list.getListLength(value);
    if (length < 0) {
      return NODES.nullNode();
    }
    ArrayNode elements = NODES.arrayNode();
    for (int i = 0; i < length; i++) {
      elements.add(toJson(list.getListElement(value, i), list.getListElementObjectInspector()));
    }
    return elements;
  }

  private static JsonNode mapToJson(Object value, MapObjectInspector map) {
    Map<?, ?> entries = map.getMap(value);
    if (entries == null) {
      return NODES.nullNode();
    }
    ObjectNode object = NODES.objectNode();
    for (Map.Entry<?, ?> entry : entries.entrySet()) {
      String key = toJson(entry.getKey(), map.getMapKeyObjectInspector()).asText();
      if (object.replace(key, toJson(entry.getValue(), map.getMapValueObjectInspector())) != null) {
        throw new AssertionError("a map has the key " + key + " twice");
      }
    }
    return object;
  }

  private static JsonNode primitiveToJson(Object plain) {
    if (plain == null) {
      return NODES.nullNode();
    }
    if (plain instanceof Boolean truth) {
      return NODES.booleanNode(truth);
    }
    if (plain instanceof byte[] bytes) {
      return NODES.textNode(HexFormat.of().formatHex(bytes));
    }
    if (plain instanceof Float || plain instanceof Double) {
      // By way of text, so that the float 0.1 equals the 0.1 of a case.
      double real = Double.parseDouble(plain.toString());
      return Double.isFinite(real) ? NODES.numberNode(real) : NODES.textNode(plain.toString());
    }
    if (plain instanceof Number integer) {
      return NODES.numberNode(integer.longValue());
    }
    return NODES.textNode(plain.toString());
  }
}
