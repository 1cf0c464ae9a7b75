package families;

import static bench.Columns.BOOLEAN;
import static bench.Columns.PRICE;
import static bench.Columns.WORD;
import static bench.Columns.array;
import static bench.Columns.constant;
import static bench.Columns.formatted;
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
    brickhouse("first_index", "collect.FirstIndexUDF")
        .on("4 strings", array(4, id(100_000)))
        .on("200 strings", array(200, id(100_000)));
    brickhouse("last_index", "collect.LastIndexUDF")
        .on("4 strings", array(4, id(100_000)))
        .on("200 strings", array(200, id(100_000)));
    brickhouse("append_array", "collect.AppendArrayUDF")
        .on("4 strings", array(4, id(100_000)), id(100_000))
        .on("200 strings", array(200, id(100_000)), id(100_000));
    brickhouse("array_index_of", "collect.ArrayIndexOfUDF")
        .on("4 strings", array(4, id(12)), id(12))
        .on("200 strings", array(200, id(600)), id(600));
    // Brickhouse is right only from index 1.
    brickhouse("array_range", "collect.ArrayRangeUDF")
        .on("3 of 8 strings", array(8, id(100_000)), constant(1), constant(3))
        .on("100 of 200 strings", array(200, id(100_000)), constant(1), constant(100));
    brickhouse("array_flatten", "collect.ArrayFlattenUDF")
        .on("2 x 4 strings", array(2, array(4, id(100_000))))
        .on("20 x 10 strings", array(20, array(10, id(100_000))));
    brickhouse("array_constants", "collect.ArrayOfConstantsUDF")
        .on("4 strings", integer(3, 5), id(100_000))
        .on("200 strings", integer(150, 250), id(100_000));
    brickhouse("empty_array", "collect.EmptyArrayUDF").on("of strings", constant("string"));
    brickhouse("cast_array", "collect.CastArrayUDF")
        .on("4 ints to string", array(4, integer(0, 1_000_000)))
        .on(
            "200 strings to int",
            array(200, formatted("%d", integer(0, 1_000_000))),
            constant("int"));
    brickhouse("conditional_emit", "collect.ConditionalEmit")
        .on("4 features", vector(4, BOOLEAN), vector(4, WORD))
        .on("200 features", vector(200, BOOLEAN), vector(200, WORD));
    brickhouse("numeric_range", "collect.NumericRange")
        .on("4 rows", integer(2, 6))
        .rows(128)
        .on("1,000 rows", integer(0, 100), integer(900, 1_200));
  }
}
