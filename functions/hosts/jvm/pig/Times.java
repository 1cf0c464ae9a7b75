package kiln.bridge.pig;

import static org.joda.time.DateTimeConstants.MILLIS_PER_DAY;
import static org.joda.time.DateTimeConstants.MILLIS_PER_SECOND;

import kiln.bridge.Input;
import kiln.bridge.Kind;
import kiln.bridge.Output;
import kiln.bridge.Tag;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;

/** A datetime crosses as the clock in Pig's default zone shows it, so its instant is kept. */
final class Times {
  private static final int NANOS_A_MILLI = 1_000_000;

  private Times() {}

  static void write(Kind kind, DateTime time, Output out) {
    DateTimeZone zone = DateTimeZone.getDefault();
    long instant = time.getMillis();
    long shown = kind == Kind.INSTANT ? instant : zone.convertUTCToLocal(instant);
    if (kind == Kind.DATE) {
      out.writeTaggedInt(kind.ordinal(), (int) Math.floorDiv(shown, (long) MILLIS_PER_DAY));
      return;
    }
    int nanos = (int) Math.floorMod(shown, (long) MILLIS_PER_SECOND) * NANOS_A_MILLI;
    if (kind == Kind.TIMESTAMP && zone.adjustOffset(instant, true) != instant) {
      nanos |= Tag.FIRST_OF_TWO;
    }
    out.writeTime(kind, Math.floorDiv(shown, (long) MILLIS_PER_SECOND), nanos);
  }

  static DateTime read(Kind kind, Input in) {
    DateTimeZone zone = DateTimeZone.getDefault();
    if (kind == Kind.DATE) {
      return new DateTime(zone.convertLocalToUTC((long) in.readInt() * MILLIS_PER_DAY, false));
    }
    long seconds = in.readLong();
    int nanos = in.readInt();
    long shown = seconds * MILLIS_PER_SECOND + (nanos & ~Tag.FIRST_OF_TWO) / NANOS_A_MILLI;
    if (kind == Kind.INSTANT) {
      return new DateTime(shown);
    }
    boolean isLater = (nanos & Tag.FIRST_OF_TWO) == 0;
    return new DateTime(zone.adjustOffset(zone.convertLocalToUTC(shown, false), isLater));
  }
}
