package families;

import static bench.Columns.PRICE;
import static bench.Columns.array;
import static bench.Columns.constant;
import static bench.Columns.id;
import static bench.Columns.map;
import static bench.Columns.numericId;

import bench.Column;
import bench.Family;

/** The array and map functions that Brickhouse lacks, where Hive has a built-in for the job. */
public final class ArrayToolsFamily extends Family {
  public ArrayToolsFamily() {
    for (int length : new int[] {4, 200}) {
      Column element = id(3 * length);
      Column strings = array(length, element);
      Column numbers = array(length, numericId(100_000));
      String label = length + " strings";
      builtIn("array_distinct", "generic.GenericUDFArrayDistinct").on(label, strings);
      builtIn("array_intersect", "generic.GenericUDFArrayIntersect").on(label, strings, strings);
      builtIn("array_except", "generic.GenericUDFArrayExcept").on(label, strings, strings);
      builtIn("array_remove", "generic.GenericUDFArrayRemove").on(label, strings, element);
      builtIn("array_min", "generic.GenericUDFArrayMin").on(label, strings);
      builtIn("array_max", "generic.GenericUDFArrayMax").on(length + " bigints", numbers);
      builtIn("slice", "generic.GenericUDFArraySlice")
          .peerTakes(strings, constant(0), constant(1))
          .on(label, strings, constant(1), constant(1));
      builtIn("element_at", "generic.GenericUDFIndex")
          .peerTakes(strings, constant(1))
          .on(label, strings, constant(2));
      builtIn("element_at", "generic.GenericUDFIndex")
          .on(length + " entries", map(length, element, PRICE), element);
      builtIn("array_position", "generic.GenericUDFArrayContains")
          .incomparable()
          .on(label + ", beside array_contains", strings, element);
      builtIn("explode_zip", "generic.GenericUDTFPosExplode")
          .incomparable()
          .peerTakes(strings)
          .on(label + ", beside posexplode of one array", strings, numbers);
    }
  }
}
