package kiln.bridge.hive;

import java.nio.charset.StandardCharsets;
import java.util.UUID;

/** What a plan shows in place of a secret argument. */
final class Secrets {
  /** Never shown, so that a guess at a secret cannot be checked against its mask. */
  private static final UUID SALT = UUID.randomUUID();

  private Secrets() {}

  /** Different secrets get different masks, as Hive merges operators that print alike. */
  static String mask(String expression) {
    byte[] salted = (SALT + expression).getBytes(StandardCharsets.UTF_8);
    return "<secret "
        + Long.toHexString(UUID.nameUUIDFromBytes(salted).getMostSignificantBits())
        + ">";
  }
}
