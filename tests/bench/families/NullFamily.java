package families;

import static bench.Columns.WORD;
import static bench.Columns.array;
import static bench.Columns.constant;
import static bench.Columns.id;

import bench.Column;
import bench.Family;

public final class NullFamily extends Family {
  public NullFamily() {
    // Hive has no nvl2, and if(probe, present, absent) does the same work on a boolean probe.
    Column probe = new Column("boolean", random -> true).withNulls(0.3);
    builtIn("nvl2", "generic.GenericUDFIf")
        .on("strings", probe, WORD, constant("unknown"))
        .on("arrays of 200", probe, array(200, id(100_000)), array(200, id(100_000)));
  }
}
