package families;

import static bench.Columns.PRICE;
import static bench.Columns.constant;

import bench.Column;
import bench.Family;

public final class CheckFamily extends Family {
  public CheckFamily() {
    Column total = new Column("double", random -> 1234.5);
    brickhouse("assert", "sanity.AssertUDF")
        .on("true", new Column("boolean", random -> true), constant("no rows today"));
    brickhouse("assert_equals", "sanity.AssertEqualsUDF").on("doubles", total, total);
    brickhouse("assert_less_than", "sanity.AssertLessThanUDF").on("doubles", PRICE, total);
  }
}
