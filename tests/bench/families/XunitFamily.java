package families;

import static bench.Columns.WORD;
import static bench.Columns.array;
import static bench.Columns.constant;
import static bench.Columns.formatted;
import static bench.Columns.id;
import static bench.Columns.oneOf;
import static bench.Columns.struct;
import static bench.Columns.vector;

import bench.Column;
import bench.Contest;
import bench.Family;
import java.util.List;

public final class XunitFamily extends Family {
  private static final Column SMALL = formatted("/event/name=%s,/geo/country=%s", WORD, WORD);
  private static final Column LARGE =
      formatted(
          "/age/bucket=%s,/browser/name=%s/version=%s,/category/top=%s/sub=%s,/custom/tier=%s,"
              + "/event/name=%s,/geo/country=%s/state=%s/city=%s,/item/sku=%s,/os/name=%s",
          WORD, WORD, WORD, WORD, WORD, WORD, WORD, WORD, WORD, WORD, id(100_000), WORD);
  private static final Column YPATH = formatted("/device/maker=%s/model=%s", WORD, WORD);
  private static final Column LONG_YPATH =
      formatted("/tree/a=%s/b=%s/c=%s/d=%s/e=%s/f=%s", WORD, WORD, WORD, WORD, WORD, WORD);
  private static final Column DIM = oneOf("age", "browser", "device", "geo", "os");
  private static final Column GEO = constant("geo");
  private static final Column FALSE = new Column("boolean", random -> false);

  public XunitFamily() {
    onXunits("parse_xunit_string", "ParseXUnitStructUDF");
    onXunits("get_all_yp_dims", "GetAllYPDimsUDF");
    onXunits("get_num_yp_dims", "GetNumDimensionsUDF");
    onXunits("is_valid_xunit", "IsValidXUnitUDF");
    onXunits("is_global_xunit", "IsGlobalXUnitUDF");
    onXunits("get_xunit_size", "GetXUnitSizeUDF");
    onXunits("get_all_ypaths", "GetAllYPathsUDF");
    onXunits("getsegments", "GetYPathSegmentsUDF");
    onXunits("get_ypath_struct", "GetYPathStructUDF", GEO);
    onXunits("get_ypath_attribute", "GetYPathAttributeUDF", GEO, constant("country"));
    onXunits("contains_yp_dim", "ContainsYPDimUDF", GEO);
    onXunits(
        "contains_only_yp_dims",
        "WithDimensionsUDF",
        constant(new Column("array<string>", random -> List.of("event", "geo"))));
    onXunits("append_ypath", "AppendYPathUDF", YPATH);
    onXunits("remove_yp_dim", "RemoveYPathDimUDF", GEO);
    // Brickhouse's contains_ypath fails on every input, so it has no workload.
    contest("get_ypath", "GetYPathUDF")
        .on("2 YPaths", constant("/geo"), SMALL)
        .on("8 YPaths", constant("/geo"), LARGE);
    contest("get_ypath_value", "GetYPathValueUDF")
        .on("2 YPaths", GEO, SMALL)
        .on("8 YPaths", constant("category"), LARGE);
    contest("parse_ypath_string", "ParseYPathStructUDF")
        .on("2 attributes", YPATH)
        .on("6 attributes", LONG_YPATH);
    contest("print_ypath_struct", "PrintYPathStructUDF")
        .on("2 attributes", ypathStruct(2))
        .on("6 attributes", ypathStruct(6));
    contest("print_xunit_struct", "PrintXUnitStructUDF")
        .on("2 YPaths", xunitStruct(2))
        .on("8 YPaths", xunitStruct(8));
    contest("construct_xunit", "ConstructXUnitUDF")
        .on("2 YPaths", array(2, YPATH))
        .on("8 YPaths", array(8, YPATH));
    // Brickhouse repeats the names in place of the values.
    contest("construct_ypath", "ConstructYPathUDF")
        .incomparable()
        .on("2 attributes", DIM, vector(2, WORD), vector(2, WORD))
        .on("6 attributes", DIM, vector(6, WORD), vector(6, WORD));

    Column dimension = struct("dim attr_names attr_values", DIM, vector(2, WORD), vector(2, WORD));
    contest("xunit_explode", "XUnitExplodeUDTF")
        .on("2 of 3 dimensions", vector(3, dimension), constant(2))
        .rows(128)
        .on("3 of 8 dimensions", vector(8, dimension), constant(3));
  }

  private Contest contest(String function, String peerClass) {
    return brickhouse(function, "xunit." + peerClass);
  }

  private void onXunits(String function, String peerClass, Column... others) {
    contest(function, peerClass)
        .on("2 YPaths", arguments(SMALL, others))
        .on("8 YPaths", arguments(LARGE, others));
  }

  private static Column[] arguments(Column first, Column[] others) {
    Column[] all = new Column[others.length + 1];
    all[0] = first;
    System.arraycopy(others, 0, all, 1, others.length);
    return all;
  }

  private static Column ypathStruct(int attributes) {
    return struct(
        "dim attributes",
        DIM,
        array(attributes, struct("attribute_name attribute_value", WORD, WORD)));
  }

  private static Column xunitStruct(int ypaths) {
    return struct("is_global ypaths", FALSE, array(ypaths, ypathStruct(2)));
  }
}
