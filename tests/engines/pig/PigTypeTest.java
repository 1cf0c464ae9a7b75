package kiln.engines;

/** How Pig's types become Kiln's, and come back. */
final class PigTypeTest extends PigTest {
  private static final String EVERY_TYPE =
      "b:boolean, i:int, l:long, f:float, d:double, bi:biginteger, bd:bigdecimal, s:chararray,"
          + " dt:datetime, p:(x:int, y:chararray), g:{(x:int, y:chararray)}, m:map[int]";
  private static final String EVERY_VALUE =
      "true\t1\t5000000000\t1.5\t2.25\t123456789012345678901234567890\t-12.345\té😀"
          + "\t2024-02-29T12:30:00.123-05:00\t(1,a)\t{(1,a),(2,)}\t[k#1]";

  @Test
  void everyTypeCrossesAndComesBack() {
    load(EVERY_TYPE, EVERY_VALUE, "");
    run("whole = FOREACH t GENERATE 1 AS one, TOTUPLE(*) AS row");
    expectRows(
        "FOREACH (GROUP whole ALL) GENERATE FLATTEN(collect(whole.row))",
        "(" + EVERY_VALUE.replace('\t', ',') + ")",
        "(,,,,,,,,,,,)");
    expectSchema(
        "{b: boolean,i: int,l: long,f: float,d: double,bi: biginteger,bd: bigdecimal,s: chararray,"
            + "dt: datetime,p: (x: int,y: chararray),g: {(x: int,y: chararray)},m: map[int]}");
  }

  @Test
  void containersAreSeenAsStructsArraysAndMaps() {
    load(
        "p:(x:int, y), g:{(x:int, y:chararray)}, a:{(n:int)}, m:map[]",
        "(1,a)\t{(,b)}\t{(3)}\t[k#v]");
    expectRows(
        "FOREACH t GENERATE to_json(p), to_json(g), to_json(a), to_json(m)",
        "({\"x\":1,\"y\":\"a\"},[{\"x\":null,\"y\":\"b\"}],[3],{\"k\":\"v\"})");
  }

  @Test
  void typesThatPigLacksBecomeTheNearest() {
    load("j:chararray", "{\"t\":1,\"v\":\"abc\",\"d\":\"2024-03-01\",\"m\":{\"5\":[[1],[]]}}");
    define(
        "parse",
        "FromJson('struct<t:tinyint,v:varchar(5),d:date,m:map<string,array<array<int>>>>')");
    expectRows(
        "FOREACH t GENERATE FLATTEN(parse(j))",
        "(1,abc,2024-03-01T00:00:00.000-05:00,[5#{({(1)}),({})}])");
    expectSchema("{t: int,v: chararray,d: datetime,m: map[{(item: {(item: int)})}]}");
  }

  @Test
  void aMapsKeysBecomeText() {
    load("k:int, v:double", "5\t0.5");
    expectRows("FOREACH (GROUP t ALL) GENERATE collect(t.(k, v))#'5'", "(0.5)");
  }

  @Test
  void anUntypedFieldIsReadAsTheFunctionWants() {
    load("", "20240101\t3", "20240101\tmany", "20240101");
    expectRows(
        "FOREACH t GENERATE add_days($0, $1), nvl2($1, $1, -1) + 1, (int) nvl2($1, $0, $0) + 1",
        "(20240104,4,20240102)",
        "(,,20240102)",
        "(,0,20240102)");
  }

  @Test
  void untypedContentsAreReadAsTheFunctionWants() {
    load("raw:{(v)}, typed:{(v:int)}, m:map[], bare:{}", "{(1),(2)}\t{(3)}\t[a#1.5]\t{(x),(y)}");
    expectRows(
        "FOREACH t GENERATE SUM(combine(raw, typed)), vector_scalar_mult(m, 2),"
            + " join_array(bare, '-'), nvl2(m, TOMAP('k', 1), TOMAP('k', 2))#'k'",
        "(6,[a#3.0],x-y,1)");
  }

  @Test
  void movedValuesKeepAllThatTheyHad() {
    load(
        "g:{(x:int, at:datetime)}, m:map[bigdecimal], n:{(p:(x:int, y:int))}",
        "{(1,2024-01-01T00:00:00+09:00),(2,)}\t[k#1.0000000000000000000000010]\t{((1,2)),((3,4))}");
    expectRows(
        "FOREACH t GENERATE array_index(g, 0), last_index(g), map_index(m, 'k'),"
            + " map_index(m, 'absent'), truncate_array(g, 1), truncate_array(n, 1)",
        "((1,2024-01-01T00:00:00.000+09:00),(2,),1.0000000000000000000000010,,"
            + "{(1,2024-01-01T00:00:00.000+09:00)},{(1,2)})");
  }

  @Test
  void aDatetimeKeepsItsInstant() {
    load("at:datetime", "2024-11-03T05:30:00Z", "2024-11-03T06:30:00Z", "1969-12-31T23:59:59.5Z");
    expectRows(
        "FOREACH (GROUP t ALL) GENERATE FLATTEN(collect(t.at))",
        "(2024-11-03T01:30:00.000-04:00)",
        "(2024-11-03T01:30:00.000-05:00)",
        "(1969-12-31T18:59:59.500-05:00)");
  }

  @Test
  void aValueThatWouldBeLostIsRefused() {
    load("n:bigdecimal", "0.1234567890123456789");
    expectRefusal("FOREACH t GENERATE to_json(n)", "to_json: 0.1234567890123456789 does not fit");
    load("bare:{}", "{(a,b)}");
    expectRefusal("FOREACH t GENERATE join_array(bare, '-')", "join_array: found a tuple where");
  }
}
