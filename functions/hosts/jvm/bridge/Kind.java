package kiln.bridge;

/** The kinds of type, in the order of kiln/type.h. A kind's ordinal is its tag on the wire. */
public enum Kind {
  VOID,
  BOOLEAN,
  TINYINT,
  SMALLINT,
  INT,
  BIGINT,
  DECIMAL,
  FLOAT,
  DOUBLE,
  STRING,
  VARCHAR,
  CHAR,
  BINARY,
  DATE,
  TIMESTAMP,
  INSTANT,
  YEAR_MONTH,
  DAY_TIME,
  ARRAY,
  MAP,
  STRUCT
}
