package kiln.bridge.hive;

import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;
import kiln.bridge.Input;
import kiln.bridge.Kind;
import kiln.bridge.Output;
import kiln.bridge.Tag;
import org.apache.hadoop.hive.serde2.io.DateWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritable;

/**
 * The times of Hive 2 and Spark: instants, shown in the JVM's zone and in a calendar that is Julian
 * before 1582. What crosses is what the engine would show.
 */
final class ZonedTimes implements Times {
  private static final long MILLIS_A_SECOND = TimeUnit.SECONDS.toMillis(1);
  private static final long MILLIS_A_DAY = TimeUnit.DAYS.toMillis(1);
  private static final long SECONDS_A_DAY = TimeUnit.DAYS.toSeconds(1);
  private static final long LONGEST_SHIFT = TimeUnit.HOURS.toMillis(3);

  private final TimeZone zone = TimeZone.getDefault();
  private final Calendar calendar = new GregorianCalendar(zone);

  /** In seconds since 1970, as if the zone were UTC. */
  private long shown(long millis) {
    if (millis >= 0) {
      return Math.floorDiv(millis + zone.getOffset(millis), MILLIS_A_SECOND);
    }
    calendar.setTimeInMillis(millis);
    int year = calendar.get(Calendar.YEAR);
    boolean isCommonEra = calendar.get(Calendar.ERA) == GregorianCalendar.AD;
    // By addition, because some Julian leap days are not Gregorian ones.
    return LocalDate.of(isCommonEra ? year : 1 - year, calendar.get(Calendar.MONTH) + 1, 1)
        .plusDays(calendar.get(Calendar.DAY_OF_MONTH) - 1)
        .atTime(
            calendar.get(Calendar.HOUR_OF_DAY),
            calendar.get(Calendar.MINUTE),
            calendar.get(Calendar.SECOND))
        .toEpochSecond(ZoneOffset.UTC);
  }

  /** Of two instants that look alike, the second. */
  private long millisShowing(long seconds) {
    long asIfUtc = seconds * MILLIS_A_SECOND;
    int offset = zone.getOffset(asIfUtc - MILLIS_A_DAY);
    // The calendar is slow, and needed only for early years and near a change of the clocks.
    if (seconds >= 0 && offset == zone.getOffset(asIfUtc + MILLIS_A_DAY)) {
      return asIfUtc - offset;
    }
    LocalDateTime time = LocalDateTime.ofEpochSecond(seconds, 0, ZoneOffset.UTC);
    calendar.clear();
    calendar.set(
        time.getYear(),
        time.getMonthValue() - 1,
        time.getDayOfMonth(),
        time.getHour(),
        time.getMinute(),
        time.getSecond());
    return calendar.getTimeInMillis();
  }

  private boolean isFirstOfTwo(long millis) {
    int later = zone.getOffset(millis + LONGEST_SHIFT);
    int shift = zone.getOffset(millis) - later;
    return shift > 0 && zone.getOffset(millis + shift) == later;
  }

  @Override
  public void writeDate(Object date, Output out) {
    int days = date instanceof DateWritable ? ((DateWritable) date).getDays() : -1;
    if (days < 0) {
      Date instant = date instanceof DateWritable ? ((DateWritable) date).get() : (Date) date;
      days = (int) Math.floorDiv(shown(instant.getTime()), SECONDS_A_DAY);
    }
    out.writeTaggedInt(Kind.DATE.ordinal(), days);
  }

  @Override
  public void writeTimestamp(Object timestamp, Output out) {
    Timestamp instant =
        timestamp instanceof TimestampWritable
            ? ((TimestampWritable) timestamp).getTimestamp()
            : (Timestamp) timestamp;
    long millis = instant.getTime();
    int nanos = instant.getNanos() | (isFirstOfTwo(millis) ? Tag.FIRST_OF_TWO : 0);
    out.writeTime(Kind.TIMESTAMP, shown(millis), nanos);
  }

  @Override
  public void readDate(Input in, Object writable) {
    int days = in.readInt();
    if (days >= 0) {
      ((DateWritable) writable).set(days);
    } else {
      long millis = millisShowing(days * SECONDS_A_DAY);
      ((DateWritable) writable).set(new java.sql.Date(millis));
    }
  }

  @Override
  public void readTimestamp(Input in, Object writable) {
    long millis = millisShowing(in.readLong());
    int nanos = in.readInt();
    if ((nanos & Tag.FIRST_OF_TWO) != 0) {
      millis -= Math.max(0, zone.getOffset(millis - LONGEST_SHIFT) - zone.getOffset(millis));
    }
    Timestamp instant = new Timestamp(millis);
    instant.setNanos(nanos & ~Tag.FIRST_OF_TWO);
    ((TimestampWritable) writable).set(instant);
  }
}
