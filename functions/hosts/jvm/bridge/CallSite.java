package kiln.bridge;

import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** One use of a function in a query, bound in C. It serves one thread at a time. */
public final class CallSite {
  /** Takes some of a table function's rows. */
  public interface BatchReceiver<E extends Exception> {
    void take(Input rows) throws E;
  }

  // In the order of kiln_operation.
  private static final int BIND = 0;
  private static final int EVALUATE = 1;
  private static final int EXPAND = 2;
  static final int FOLD = 3;
  static final int FINISH = 4;

  private static final long OUTPUT_MOVED = 1L << Integer.SIZE;

  /**
   * Engines do not always close a function, so C's half goes when this one is collected. New sites
   * do that work, because a thread of Kiln's would keep the class loader alive.
   */
  private static final class Remains extends PhantomReference<CallSite> {
    private static final ReferenceQueue<CallSite> COLLECTED = new ReferenceQueue<>();
    private static final Set<Remains> WATCHED = ConcurrentHashMap.newKeySet();

    private final long handle;

    private Remains(CallSite site) {
      super(site, COLLECTED);
      handle = site.handle;
    }

    static void watch(CallSite site) {
      WATCHED.add(new Remains(site));
      for (Reference<?> next = COLLECTED.poll(); next != null; next = COLLECTED.poll()) {
        WATCHED.remove(next);
        close(((Remains) next).handle);
      }
    }
  }

  public final String function;
  public final Plan plan;
  public final Services services = new Services();

  final FoldHistory folds = new FoldHistory();

  private final long handle;
  private final Output row = new Output();
  private final Input answer = new Input();
  private ByteBuffer nativeInput;
  private ByteBuffer nativeOutput;
  private BatchReceiver<?> receiver;

  /** Written after each read of C's memory, which keeps this site reachable until then. */
  private int answers;

  public CallSite(String function, byte[] request) throws KilnException {
    this.function = function;
    NativeLibrary.load(function);
    handle = open();
    if (handle == 0) {
      throw failure("out of memory");
    }
    Remains.watch(this);
    Plugin.loadFor(function, this::openPlugin);
    plan = new Plan(exchange(BIND, request, request.length));
  }

  private void openPlugin(String path) {
    if (!loadPlugin(handle, path)) {
      throw new UnsatisfiedLinkError(lastError());
    }
  }

  private String lastError() {
    return new String(error(handle), StandardCharsets.UTF_8);
  }

  public KilnException failure(String cause) {
    return new KilnException(function + ": " + cause);
  }

  /** Where the next row's arguments go. */
  public Output startRow() {
    row.clear();
    return row;
  }

  /** A scalar's result for that row. */
  public Input evaluate() throws KilnException {
    return exchangeRow(EVALUATE);
  }

  /** Runs a table function on that row. */
  public <E extends Exception> void expand(BatchReceiver<E> rows) throws KilnException, E {
    receiver = rows;
    rows.take(exchangeRow(EXPAND));
  }

  private Input exchangeRow(int operation) throws KilnException {
    row.copyTo(inputFor(row.size));
    return answer(operation, row.size);
  }

  Input exchange(int operation, byte[] input, int size) throws KilnException {
    ByteBuffer target = inputFor(size);
    ((Buffer) target).clear();
    target.put(input, 0, size);
    return answer(operation, size);
  }

  private ByteBuffer inputFor(int size) throws KilnException {
    if (nativeInput == null || !Capacity.suits(nativeInput.capacity(), size)) {
      replaceInput(size);
    }
    return nativeInput;
  }

  private Input answer(int operation, int size) throws KilnException {
    long output = run(handle, operation, size);
    if (output < 0) {
      throw new KilnException(lastError());
    }
    return fetch(output);
  }

  private void replaceInput(int size) throws KilnException {
    // The old view must not outlive its memory, even if making the new one throws.
    nativeInput = null;
    nativeInput = resizeInput(handle, Capacity.toHold(size));
    if (nativeInput == null) {
      throw failure("out of memory");
    }
    nativeInput.order(ByteOrder.LITTLE_ENDIAN);
  }

  private Input fetch(long output) {
    if ((output & OUTPUT_MOVED) != 0) {
      nativeOutput = viewOutput(handle).order(ByteOrder.LITTLE_ENDIAN);
    }
    answer.load(nativeOutput, (int) output);
    answers++;
    return answer;
  }

  /** Called from C when a table function has filled a batch. */
  private void takeBatch(long output) throws Exception {
    receiver.take(fetch(output));
  }

  /** Called from C for each kiln_ask. */
  private byte[] serve(byte[] request) {
    return services.reply(request);
  }

  private static native long open();

  private static native void close(long handle);

  private native ByteBuffer resizeInput(long handle, int capacity);

  private native ByteBuffer viewOutput(long handle);

  private native long run(long handle, int operation, int inputSize);

  private native byte[] error(long handle);

  private native boolean loadPlugin(long handle, String path);
}
