package families;

import static bench.Columns.array;
import static bench.Columns.constant;
import static bench.Columns.id;
import static bench.Columns.sentence;

import bench.Column;
import bench.Family;
import java.util.Base64;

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
    besideNearestDigests("an id", id(100_000));
    besideNearestDigests("100 words", sentence(100));
    builtIn("from_base64url", "UDFUnbase64")
        .on("24 bytes", base64url(24))
        .on("600 bytes", base64url(600));
  }

  private void besideNearestDigests(String label, Column text) {
    builtIn("xxhash64", "generic.GenericUDFMurmurHash").incomparable().on(label, text);
    builtIn("hmac_sha256", "generic.GenericUDFSha2")
        .incomparable()
        .peerTakes(text, constant(256))
        .on(label, text, constant("a key"));
    builtIn("uuid_v5", "UDFSha1")
        .incomparable()
        .peerTakes(text)
        .on(label, constant("6ba7b810-9dad-11d1-80b4-00c04fd430c8"), text);
  }

  private static Column base64url(int size) {
    return new Column(
        "string",
        random -> {
          byte[] bytes = new byte[size];
          random.nextBytes(bytes);
          return Base64.getUrlEncoder().encodeToString(bytes);
        });
  }
}
