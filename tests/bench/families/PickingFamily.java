package families;

import static bench.Columns.BOOLEAN;
import static bench.Columns.SCORE;
import static bench.Columns.constant;
import static bench.Columns.id;
import static bench.Columns.struct;

import bench.Family;
import driver.Split;

/**
 * Each aggregate beside the built-in at the heart of its workaround. That one does only part of the
 * job: it leaves the sorting, counting or unpacking to the rest of the query.
 */
public final class PickingFamily extends Family {
  public PickingFamily() {
    for (Split split : new Split[] {SMALL_GROUPS, ONE_GROUP}) {
      String groups = split == ONE_GROUP ? "one group" : "small groups";
      builtIn("max_by", "generic.GenericUDAFMax")
          .incomparable()
          .peerTakes(struct("k x", SCORE, id(100_000)))
          .on(groups + ", beside max of a struct", split, id(100_000), SCORE);
      builtIn("array_agg_by", "generic.GenericUDAFCollectList")
          .incomparable()
          .peerTakes(struct("k x", SCORE, id(100_000)))
          .on(groups + ", beside collect_list", split, id(100_000), SCORE);
      builtIn("listagg", "generic.GenericUDAFCollectList")
          .incomparable()
          .peerTakes(id(100_000))
          .on(groups + ", beside collect_list", split, id(100_000), constant(","));
      builtIn("histogram", "generic.GenericUDAFCollectSet")
          .incomparable()
          .on(groups + ", beside collect_set", split, id(1_000));
      builtIn("mode", "generic.GenericUDAFCollectSet")
          .incomparable()
          .on(groups + ", beside collect_set", split, id(1_000));
      builtIn("bool_or", "generic.GenericUDAFMax").on(groups + ", beside max", split, BOOLEAN);
    }
  }
}
