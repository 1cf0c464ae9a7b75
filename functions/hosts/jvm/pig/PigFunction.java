package kiln.bridge.pig;

import java.io.IOException;
import java.util.List;
import kiln.bridge.KilnException;
import kiln.bridge.Output;
import org.apache.pig.EvalFunc;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/** What all of Kiln's EvalFuncs share. Pig makes many, so one binds only when it is first used. */
public abstract class PigFunction<T> extends EvalFunc<T> {
  final String function;
  private final String bundle;
  private final String[] constants;
  private PigSite bound;

  PigFunction(String function, String bundle, String... constants) {
    this.function = function;
    this.bundle = bundle;
    this.constants = constants;
  }

  /** The fields that hold the function's arguments, apart from those in the DEFINE. */
  List<FieldSchema> argumentsIn(Schema input) throws KilnException {
    return input.getFields();
  }

  FieldSchema resultOf(PigSite site) {
    return Schemas.fieldOf(null, site.site.plan.result);
  }

  abstract T run(PigSite site, Tuple input) throws IOException, KilnException;

  private PigSite bind(Schema input) throws KilnException {
    if (input == null) {
      throw new KilnException(function + ": Pig does not know the arguments; list each of them");
    }
    return new PigSite(function, bundle, argumentsIn(input), constants);
  }

  final PigSite site() throws KilnException {
    if (bound == null) {
      bound = bind(getInputSchema());
    }
    return bound;
  }

  @Override
  public final Schema outputSchema(Schema input) {
    try {
      return input == null ? null : new Schema(resultOf(bind(input)));
    } catch (KilnException | Misfit e) {
      throw new IllegalArgumentException(messageOf(e));
    }
  }

  @Override
  public final T exec(Tuple input) throws IOException {
    try {
      return run(site(), input);
    } catch (KilnException | Misfit | Output.TooLarge e) {
      throw new IOException(messageOf(e));
    }
  }

  final String messageOf(Exception failure) {
    return (failure instanceof KilnException ? "" : function + ": ") + failure.getMessage();
  }

  /** Keeps Hadoop from taking a long call for a hung task, and ends it if the task is cancelled. */
  final void keepAlive() throws IOException {
    if (reporter != null) {
      reporter.progress();
    }
    if (Thread.currentThread().isInterrupted()) {
      throw new IOException(function + ": interrupted");
    }
  }
}
