package kiln.engines;

import java.util.stream.Collectors;
import java.util.stream.LongStream;

final class HashTest extends FunctionTest {
  /**
   * Spark hides these declared types from a Hive function. The plain name is the built-in on Spark
   * and Kiln's on Hive, so both are held to the same numbers.
   */
  @Test
  void xxhash64IsTheSameOnEveryEngine() {
    Tables.delimited(
        session(),
        "declared_types",
        "a decimal(10,2), b decimal(18,0), c decimal(19,2), d decimal(38,10), e char(5),"
            + " f varchar(5), g timestamp",
        "1.5|999999999999999999|1.28|9999999999999999999999999999.9999999999|é|é|2024-02-29"
            + " 13:47:59.123456\n"
            + "-0.01|-100|-1.28|-1200|abcde|abcde|1969-12-31 23:59:59.5\n"
            + "0|0|0|0|a b|a b|1970-01-01 00:00:00\n");
    expect(
        "SELECT xxhash64(a), xxhash64(b), xxhash64(c), xxhash64(d), xxhash64(e), xxhash64(f),"
            + " xxhash64(g) FROM declared_types",
        row(
            -6873856301616164681L,
            2162198894918931945L,
            6715097930120473301L,
            -47190729175993179L,
            -6214840128383901461L,
            2065146811275570100L,
            1207330774594210576L),
        row(
            3858142552250413010L,
            5675770457807661948L,
            -7898411661632158123L,
            8460342842238656453L,
            -990457398947679591L,
            -990457398947679591L,
            -6045550564350153773L),
        row(
            -5252525462095825812L,
            -5252525462095825812L,
            -8959994473701255385L,
            -8959994473701255385L,
            -316602538221047368L,
            -855244039985217676L,
            -5252525462095825812L));
  }

  private static String row(long... hashes) {
    return LongStream.of(hashes).mapToObj(Long::toString).collect(Collectors.joining(" | "));
  }
}
