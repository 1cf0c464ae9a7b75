package bench;

import bench.Measurement.Status;
import bench.Workload.Agreement;
import driver.Catalogue;
import driver.Form;
import driver.Results;
import java.util.List;
import java.util.Optional;

/** One workload in one form: checks that both sides agree, and then times them. */
final class Trial {
  private final Workload workload;
  private final Form form;
  private Status status = Status.OK;
  private String note = "";

  Trial(Workload workload, Form form) {
    this.workload = workload;
    this.form = form;
  }

  Measurement run(Catalogue catalogue, double seconds) throws Exception {
    Library library = (function, peerClass) -> catalogue.find(function);
    int rows;
    Side kiln;
    try {
      rows = workload.rowCount(library);
      kiln = workload.start(library, rows, form);
    } catch (Exception failure) {
      fail(Status.KILN_FAILED, failure);
      return measurement(Stopwatch.unused(), Stopwatch.unused(), Stopwatch.unused());
    }

    Stopwatch kilnWatch = kiln.work();
    Stopwatch floorWatch = kiln.floor();
    Optional<Stopwatch> peerWatch =
        startPeer(rows).filter(peer -> agree(kiln, peer)).map(Side::work);
    Race.run(
        peerWatch
            .map(peer -> List.of(kilnWatch, peer, floorWatch))
            .orElse(List.of(kilnWatch, floorWatch)),
        seconds);
    return measurement(kilnWatch, peerWatch.orElse(Stopwatch.unused()), floorWatch);
  }

  private Optional<Side> startPeer(int rows) {
    try {
      return Optional.of(workload.start(Library.PEERS, rows, form));
    } catch (Exception | LinkageError | StackOverflowError failure) {
      fail(Status.PEER_FAILED, failure);
      return Optional.empty();
    }
  }

  private boolean agree(Side kiln, Side peer) {
    if (workload.agreement() == Agreement.NONE) {
      status = Status.NOT_COMPARED;
      return true;
    }
    boolean unordered = workload.agreement() == Agreement.ANY_ORDER;
    Optional<String> difference = Results.difference(peer.results(), kiln.results(), unordered);
    if (difference.isPresent()) {
      status = Status.RESULTS_DIFFER;
      note = "Kiln's " + difference.get();
    }
    return difference.isEmpty();
  }

  private void fail(Status how, Throwable failure) {
    status = how;
    note = Results.quote(Results.rootCause(failure));
  }

  private Measurement measurement(Stopwatch kiln, Stopwatch peer, Stopwatch floor) {
    return new Measurement(
        form,
        workload.family(),
        workload.name(),
        workload.peerClass(),
        kiln.nanosPerRow(),
        peer.nanosPerRow(),
        floor.nanosPerRow(),
        kiln.bytesPerRow(),
        floor.bytesPerRow(),
        status,
        note);
  }
}
