package bench;

import java.util.function.Function;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;

/**
 * One argument of a workload: its Hive type, and a source of the plain Java objects that Hive's
 * standard inspectors read.
 */
public record Column(String type, Function<Dice, Object> source, boolean isConstant) {
  public Column(String type, Function<Dice, Object> source) {
    this(type, source, false);
  }

  public Object next(Dice random) {
    return source.apply(random);
  }

  TypeInfo typeInfo() {
    return TypeInfoUtils.getTypeInfoFromTypeString(type);
  }

  /** The same values, with NULL in place of this share of them. */
  public Column withNulls(double share) {
    return new Column(type, random -> random.nextDouble() < share ? null : next(random));
  }
}
