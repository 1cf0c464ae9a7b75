package kiln.bridge;

import java.util.List;

/**
 * Something that only the host can do, which C asks for by kiln_ask. A bigint is a Long, a boolean
 * a Boolean, a string or binary its bytes, an array a List, and a map a List of keys and values by
 * turns.
 */
public interface Service {
  /** The answer of a service that cannot be had here. */
  Object ABSENT = new Object();

  /** Takes the fields of the request. An exception fails the query. */
  Object answer(List<?> request) throws Exception;
}
