package families;

import static bench.Columns.PRICE;
import static bench.Columns.WORD;
import static bench.Columns.array;
import static bench.Columns.constant;
import static bench.Columns.id;
import static bench.Columns.integer;
import static bench.Columns.map;
import static bench.Columns.numericId;
import static bench.Columns.vector;

import bench.Family;

public final class ArrayFamily extends Family {
  public ArrayFamily() {
    // As many rows for both, so that only the length differs.
    brickhouse("array_index", "collect.ArrayIndexUDF")
        .rows(128)
        .on("4 strings", vector(4, id(100_000)), integer(0, 3))
        .on("4,000 strings", vector(4_000, id(100_000)), integer(0, 3_999));
    brickhouse("truncate_array", "collect.TruncateArrayUDF")
        .on("3 of 8 strings", array(8, id(100_000)), constant(3))
        .on("100 of 200 strings", array(200, id(100_000)), constant(100));
    brickhouse("join_array", "collect.JoinArrayUDF")
        .on("4 words", array(4, WORD), constant(","))
        .on("200 strings", array(200, id(100_000)), constant(","));
    brickhouse("combine", "collect.CombineUDF")
        .on("2 x 4 strings", array(4, id(100_000)), array(4, id(100_000)))
        .on("2 x 200 strings", array(200, id(100_000)), array(200, id(100_000)))
        .on("2 x 4 entries", map(4, WORD, PRICE), map(4, WORD, PRICE))
        .on("2 x 100 entries", map(100, id(500), PRICE), map(100, id(500), PRICE));
    brickhouse("intersect_array", "collect.ArrayIntersectUDF")
        .unordered()
        .on("2 x 4 strings", array(4, id(12)), array(4, id(12)))
        .on("2 x 200 strings", array(200, id(600)), array(200, id(600)))
        .on("2 x 200 bigints", array(200, numericId(600)), array(200, numericId(600)));
    brickhouse("array_union", "collect.ArrayUnionUDF")
        .on("2 x 4 strings", array(4, id(12)), array(4, id(12)))
        .on("2 x 200 strings", array(200, id(600)), array(200, id(600)));
    brickhouse("set_difference", "collect.SetDifferenceUDF")
        .on("2 x 4 strings", array(4, id(12)), array(4, id(12)))
        .on("2 x 200 strings", array(200, id(600)), array(200, id(600)));
    brickhouse("numeric_range", "collect.NumericRange")
        .on("4 rows", integer(2, 6))
        .rows(128)
        .on("1,000 rows", integer(0, 100), integer(900, 1_200));
  }
}
