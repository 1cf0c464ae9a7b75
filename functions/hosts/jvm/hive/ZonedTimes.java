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
import org.apache.hadoop.hive.serde2.io.DateWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritable;

/**
 * The times of Hive 2 and Spark: instants, shown in the JVM's zone and in a calendar that is Julian
 * before 1582. What crosses is what the engine would show.
 */
final class ZonedTimes implements Times {
  /** Marks the first of two instants that look alike when clocks go back, so that both survive. */
  private static final int FIRST_OF_TWO = 1 << 31;

  private static final long LONGEST_SHIFT = TimeUnit.HOURS.toMillis(3);

  private final TimeZone zone = TimeZone.getDefault();
  private final Calendar calendar = new GregorianCalendar(zone);

  private LocalDateTime shown(Date instant) {
    calendar.setTimeInMillis(instant.getTime());
    int year = calendar.get(Calendar.YEAR);
    boolean isCommonEra = calendar.get(Calendar.ERA) == GregorianCalendar.AD;
    // By addition, because some Julian leap days are not Gregorian ones.
    return LocalDate.of(isCommonEra ? year : 1 - year, calendar.get(Calendar.MONTH) + 1, 1)
        .plusDays(calendar.get(Calendar.DAY_OF_MONTH) - 1)
        .atTime(
            calendar.get(Calendar.HOUR_OF_DAY),
            calendar.get(Calendar.MINUTE),
            calendar.get(Calendar.SECOND));
  }

  /** Of two instants that look alike, the second. */
  private long millisShowing(LocalDateTime time) {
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
    out.writeTaggedInt(Kind.DATE.ordinal(), (int) shown((Date) date).toLocalDate().toEpochDay());
  }

  @Override
  public void writeTimestamp(Object timestamp, Output out) {
    Timestamp instant = (Timestamp) timestamp;
    int nanos = instant.getNanos() | (isFirstOfTwo(instant.getTime()) ? FIRST_OF_TWO : 0);
    out.writeTime(Kind.TIMESTAMP, shown(instant).toEpochSecond(ZoneOffset.UTC), nanos);
  }

  @Override
  public void readDate(Input in, Object writable) {
    int days = in.readInt();
    if (days >= 0) {
      ((DateWritable) writable).set(days);
    } else {
      long millis = millisShowing(LocalDate.ofEpochDay(days).atStartOfDay());
      ((DateWritable) writable).set(new java.sql.Date(millis));
    }
  }

  @Override
  public void readTimestamp(Input in, Object writable) {
    long millis = millisShowing(LocalDateTime.ofEpochSecond(in.readLong(), 0, ZoneOffset.UTC));
    int nanos = in.readInt();
    if ((nanos & FIRST_OF_TWO) != 0) {
      millis -= Math.max(0, zone.getOffset(millis - LONGEST_SHIFT) - zone.getOffset(millis));
    }
    Timestamp instant = new Timestamp(millis);
    instant.setNanos(nanos & ~FIRST_OF_TWO);
    ((TimestampWritable) writable).set(instant);
  }
}
