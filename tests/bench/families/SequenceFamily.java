package families;

import static bench.Columns.PRICE;
import static bench.Columns.id;
import static bench.Columns.sentence;

import bench.Column;
import bench.Family;

public final class SequenceFamily extends Family {
  public SequenceFamily() {
    // Of two keys, so that a run is two rows long on average.
    Column key = id(2);
    Column millis = new Column("bigint", random -> random.nextLong(3_000_000));
    brickhouse("group_count", "collect.GroupCountUDF").on("short runs", key);
    brickhouse("previous_value", "collect.PreviousValueUDF")
        .on("a double", key, PRICE)
        .on("100 words", key, sentence(100));
    brickhouse("sessionize", "collect.SessionizeUDF")
        .incomparable()
        .on("short sessions", key, millis);
  }
}
