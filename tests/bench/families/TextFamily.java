package families;

import static bench.Columns.constant;
import static bench.Columns.formatted;
import static bench.Columns.integer;
import static bench.Columns.sentence;

import bench.Column;
import bench.Family;

public final class TextFamily extends Family {
  private static final Column PORT =
      formatted(
          "%d./shelf=%d/slot=%d/port=%d",
          integer(1, 9_999), integer(0, 3), integer(0, 15), integer(0, 47));

  public TextFamily() {
    builtIn("to_upper", "generic.GenericUDFUpper")
        .on("2 words", sentence(2))
        .on("200 words", sentence(200));
    builtIn("stripports", "UDFRegExpExtract")
        .peerTakes(PORT, constant("\\.(.*)"), constant(1))
        .on("a port's address", PORT);
  }
}
