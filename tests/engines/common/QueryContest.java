package kiln.engines;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A file of tests/bench/queries: Kiln's query, and a peer's that must give the same answer. */
final class QueryContest {
  final String name;
  final Side kiln;
  final Side peer;

  /** A file with one query is raced against itself, with Brickhouse's functions for Kiln's. */
  QueryContest(Path file) {
    List<String> queries = Script.statements(Workspace.read(file));
    name = file.getFileName().toString().replace(".sql", "");
    kiln = new Side(queries.get(0));
    peer = new Side(queries.size() > 1 ? queries.get(1) : kiln.sql.replace("kiln_", "brickhouse_"));
  }

  /** Runs both sides in each round, and keeps the best times. They take turns to go first. */
  void race(Session session, int rounds) {
    kiln.bestSeconds = Double.POSITIVE_INFINITY;
    peer.bestSeconds = Double.POSITIVE_INFINITY;
    for (int round = 0; round < rounds; round++) {
      boolean kilnLeads = round % 2 == 0;
      (kilnLeads ? kiln : peer).run(session);
      (kilnLeads ? peer : kiln).run(session);
      Check.equal(peer.answer, kiln.answer, "Kiln's answer differs from the peer's");
    }
    String answer = String.join("\n", kiln.answer);
    Check.isTrue(!answer.isEmpty() && !answer.contains("NULL"), "no real answer: " + answer);
  }

  double ratio() {
    return peer.bestSeconds / kiln.bestSeconds;
  }

  static final class Side {
    double bestSeconds;
    private final String sql;
    private List<String> answer;

    private Side(String sql) {
      this.sql = sql;
    }

    private void run(Session session) {
      // Neither side pays for the other's garbage.
      System.gc();
      long start = System.nanoTime();
      answer = new ArrayList<>(session.execute(sql));
      bestSeconds = Math.min(bestSeconds, (System.nanoTime() - start) / 1e9);
      Collections.sort(answer);
    }
  }
}
