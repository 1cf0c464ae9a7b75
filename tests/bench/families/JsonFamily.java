package families;

import static bench.Columns.BOOLEAN;
import static bench.Columns.EPOCH_MILLIS;
import static bench.Columns.PRICE;
import static bench.Columns.SCORE;
import static bench.Columns.UNIQUE_ID;
import static bench.Columns.WORD;
import static bench.Columns.array;
import static bench.Columns.constant;
import static bench.Columns.formatted;
import static bench.Columns.id;
import static bench.Columns.integer;
import static bench.Columns.json;
import static bench.Columns.map;
import static bench.Columns.numericId;
import static bench.Columns.oneOf;
import static bench.Columns.sentence;
import static bench.Columns.struct;

import bench.Column;
import bench.Family;

public final class JsonFamily extends Family {
  private static final Column EVENT =
      struct(
          "user time action query price mobile tags",
          UNIQUE_ID,
          EPOCH_MILLIS,
          oneOf("view", "click", "add_to_cart", "purchase"),
          sentence(4).withNulls(0.1),
          PRICE,
          BOOLEAN,
          array(4, WORD));
  private static final Column ITEM =
      struct("sku title quantity price", id(100_000), sentence(6), integer(1, 12), PRICE);
  private static final Column ORDER =
      struct(
          "id note items labels",
          numericId(1_000_000),
          formatted("%s \"%s\"\n%s", sentence(12), WORD, sentence(12)),
          array(40, ITEM),
          map(8, WORD, WORD));

  public JsonFamily() {
    brickhouse("to_json", "json.ToJsonUDF")
        .on("event", EVENT)
        .on("order of 40 items", ORDER)
        .on("100 scores", map(100, id(100_000), SCORE));
    brickhouse("from_json", "json.FromJsonUDF")
        .on("event", json(EVENT), constant(EVENT.type()))
        .on("2 fields of an event", json(EVENT), constant("struct<user:string,price:double>"))
        .on("order of 40 items", json(ORDER), constant(ORDER.type()));
    brickhouse("json_split", "json.JsonSplitUDF")
        .on("4 words", json(array(4, WORD)))
        .on("40 objects", json(array(40, ITEM)));
    brickhouse("json_map", "json.JsonMapUDF")
        .on("4 prices", json(map(4, WORD, PRICE)), constant("string,double"))
        .on("100 counts", json(map(100, id(100_000), integer(0, 9_999))), constant("string,int"));
    addPaths();
  }

  private void addPaths() {
    builtIn("json_extract_scalar", "UDFJson")
        .on("event", json(EVENT), constant("$.action"))
        .on("order of 40 items", json(ORDER), constant("$.items[20].sku"));
    builtIn("json_extract", "UDFJson")
        .on("event", json(EVENT), constant("$.tags"))
        .on("order of 40 items", json(ORDER), constant("$.items[20]"));

    // Hive's nearest answer to each of these is JSON text, which a query must still take apart.
    builtIn("json_extract_all", "UDFJson")
        .incomparable()
        .on("event", json(EVENT), constant("$.tags[*]"))
        .on("order of 40 items", json(ORDER), constant("$.items[*].sku"));
    for (String function : new String[] {"json_valid", "json_object_keys"}) {
      besideOneMember(function, "event", EVENT, "$.user");
      besideOneMember(function, "order of 40 items", ORDER, "$.id");
    }
    besideOneMember("json_array_length", "4 objects", array(4, ITEM), "$[0].sku");
    besideOneMember("json_array_length", "40 objects", array(40, ITEM), "$[0].sku");
  }

  private void besideOneMember(String function, String label, Column value, String path) {
    builtIn(function, "UDFJson")
        .incomparable()
        .peerTakes(json(value), constant(path))
        .on(label, json(value));
  }
}
