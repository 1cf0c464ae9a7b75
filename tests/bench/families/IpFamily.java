package families;

import static bench.Columns.constant;
import static bench.Columns.formatted;
import static bench.Columns.integer;

import bench.Column;
import bench.Family;

/**
 * Hive has nothing for addresses, so each function stands beside the first step of a workaround.
 */
public final class IpFamily extends Family {
  private static final Column PART = integer(0, 255);
  private static final Column ADDRESS = formatted("%d.%d.%d.%d", PART, PART, PART, PART);

  public IpFamily() {
    for (String function : new String[] {"inet_aton", "inet6_aton"}) {
      builtIn(function, "generic.GenericUDFSplit")
          .incomparable()
          .peerTakes(ADDRESS, constant("\\."))
          .on("beside split", ADDRESS);
    }
    builtIn("ip_prefix", "UDFRegExpReplace")
        .peerTakes(ADDRESS, constant("\\.\\d+$"), constant(".0/24"))
        .incomparable()
        .on("beside regexp_replace", ADDRESS, constant(24));
    builtIn("is_subnet_of", "generic.GenericUDFRegExp")
        .incomparable()
        .peerTakes(ADDRESS, constant("^172\\.(1[6-9]|2\\d|3[01])\\."))
        .on("beside rlike", constant("172.16.0.0/12"), ADDRESS);
    builtIn("is_private_ip", "generic.GenericUDFRegExp")
        .incomparable()
        .peerTakes(ADDRESS, constant("^(10|127|192\\.168|169\\.254|172\\.(1[6-9]|2\\d|3[01]))\\."))
        .on("beside rlike", ADDRESS);
    builtIn("inet_ntoa", "generic.GenericUDFPrintf")
        .incomparable()
        .peerTakes(constant("%d.%d.%d.%d"), PART, PART, PART, PART)
        .on("beside printf", new Column("bigint", random -> random.nextLong(1L << 32)));
  }
}
