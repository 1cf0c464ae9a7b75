package kiln.bridge.pig;

import java.io.IOException;
import kiln.bridge.KilnException;
import kiln.bridge.Output;
import org.apache.pig.Accumulator;
import org.apache.pig.Algebraic;
import org.apache.pig.data.Tuple;

/** The base of the class that `kiln pack` writes for each aggregate, beside one for each stage. */
public abstract class AggregateFunction extends GroupFunction<Object>
    implements Algebraic, Accumulator<Object> {
  protected AggregateFunction(String function, String bundle) {
    super(function, bundle);
  }

  protected AggregateFunction(String function, String bundle, String[] constants) {
    super(function, bundle, constants);
  }

  @Override
  final Object run(PigSite bound, Tuple input) throws IOException, KilnException {
    group.clear();
    addRows(bound, input);
    return result(bound);
  }

  // EvalFunc's constructor calls these three, so they can use no field.
  @Override
  public final String getInitial() {
    return getClass().getName() + "$Initial";
  }

  @Override
  public final String getIntermed() {
    return getClass().getName() + "$Intermediate";
  }

  @Override
  public final String getFinal() {
    return getClass().getName() + "$Final";
  }

  @Override
  public final void accumulate(Tuple input) throws IOException {
    try {
      addRows(site(), input);
    } catch (KilnException | Misfit | Output.TooLarge e) {
      throw new IOException(messageOf(e));
    }
  }

  @Override
  public final Object getValue() {
    try {
      return result(site());
    } catch (KilnException | Misfit e) {
      throw new IllegalStateException(messageOf(e));
    }
  }

  @Override
  public final void cleanup() {
    group.clear();
  }
}
