package families;

import static bench.Columns.PRICE;
import static bench.Columns.WORD;
import static bench.Columns.array;
import static bench.Columns.id;
import static bench.Columns.integer;
import static bench.Columns.map;

import bench.Column;
import bench.Family;

public final class MapFamily extends Family {
  public MapFamily() {
    Column small = map(4, WORD, PRICE);
    Column large = map(100, id(500), PRICE);
    brickhouse("map_index", "collect.MapIndexUDF")
        .on("4 entries", small, WORD)
        .on("100 entries", large, id(500));
    brickhouse("map_key_values", "collect.MapKeyValuesUDF")
        .on("4 entries", small)
        .on("100 entries", large);
    brickhouse("map_filter_keys", "collect.MapFilterKeysUDF")
        .on("4 keys, 4 entries", small, array(4, WORD))
        .on("50 keys, 100 entries", large, array(50, id(500)));
    brickhouse("map_remove_keys", "collect.MapRemoveKeysUDF")
        .on("4 keys, 4 entries", small, array(4, WORD))
        .on("50 keys, 100 entries", large, array(50, id(500)));
    brickhouse("cast_map", "collect.CastMapUDF")
        .on("4 entries", small)
        .on("100 entries", map(100, id(500), integer(0, 1_000_000)));
  }
}
