package driver;

import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;

/** An argument's type, and whether it is a literal. A literal's value is that of the first row. */
public record Parameter(TypeInfo type, boolean isConstant) {}
