package conformance;

import com.fasterxml.jackson.databind.JsonNode;
import driver.JsonValues;
import driver.Parameter;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/** One line of a case file. */
record Case(JsonNode json) {
  private static final String CONSTANT = "const ";

  String id() {
    return json.required("id").asText();
  }

  String function() {
    return json.required("fn").asText();
  }

  boolean mustFail() {
    return json.path("error").asBoolean();
  }

  boolean isUnordered() {
    return json.path("unordered").asBoolean();
  }

  boolean allowsType(String resultType) {
    return !json.has("type") || json.get("type").asText().equals(resultType);
  }

  List<Parameter> parameters() {
    List<Parameter> parameters = new ArrayList<>();
    for (JsonNode declared : json.required("types")) {
      boolean isConstant = declared.asText().startsWith(CONSTANT);
      String type = declared.asText().substring(isConstant ? CONSTANT.length() : 0);
      parameters.add(new Parameter(TypeInfoUtils.getTypeInfoFromTypeString(type), isConstant));
    }
    return parameters;
  }

  List<Object[]> plainRows() {
    List<Parameter> parameters = parameters();
    List<Object[]> rows = new ArrayList<>();
    for (JsonNode arguments : json.required("rows")) {
      Object[] row = new Object[parameters.size()];
      for (int i = 0; i < row.length; i++) {
        row[i] = JsonValues.toPlain(arguments.path(i), parameters.get(i).type());
      }
      rows.add(row);
    }
    return rows;
  }

  List<JsonNode> expected(boolean isAggregate) {
    if (isAggregate) {
      return List.of(json.required("expect"));
    }
    List<JsonNode> results = new ArrayList<>();
    json.required("expect").forEach(results::add);
    return results;
  }
}
