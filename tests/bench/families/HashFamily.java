package families;

import static bench.Columns.array;
import static bench.Columns.id;
import static bench.Columns.sentence;

import bench.Family;

public final class HashFamily extends Family {
  public HashFamily() {
    brickhouse("mhash3", "collect.MurmurHash3UDF")
        .on("an id", id(100_000))
        .on("100 words", sentence(100));
    brickhouse("mhash3array", "collect.MurmurHash3ArrayUDF")
        .on("4 ids", array(4, id(100_000)))
        .on("200 ids", array(200, id(100_000)));
    brickhouse("md5", "sketch.Md5").on("an id", id(100_000)).on("100 words", sentence(100));
    brickhouse("hash_md5", "sketch.HashMD5UDF")
        .on("an id", id(100_000))
        .on("100 words", sentence(100));
  }
}
