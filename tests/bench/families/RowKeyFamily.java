package families;

import static bench.Columns.constant;
import static bench.Columns.integer;
import static bench.Columns.sentence;

import bench.Family;

public final class RowKeyFamily extends Family {
  public RowKeyFamily() {
    beside("hbase_balanced_key", "brickhouse.hbase.GenerateBalancedKeyUDF")
        .on("2 words", sentence(2), constant(256))
        .on("50 words", sentence(50), constant(256));
    beside("balanced_key_salt", "brickhouse.hbase.BalancedKeySaltUDF")
        .on("2 words", sentence(2), constant(256))
        .on("50 words", sentence(50), constant(256));
    beside("salted_bigint", "brickhouse.hbase.SaltedBigIntUDF")
        .on("an id", integer(0, 1_000_000_000));
  }
}
