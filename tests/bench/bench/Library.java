package bench;

/** Kiln's functions, or their peers. */
interface Library {
  Library PEERS = (function, peerClass) -> Class.forName(peerClass);

  Class<?> find(String function, String peerClass) throws ClassNotFoundException;
}
