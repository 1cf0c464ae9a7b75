package kiln.bridge.pig;

import java.io.IOException;
import kiln.bridge.KilnException;
import org.apache.pig.data.Tuple;

/** An aggregate in the combiner: partial results to one. */
public abstract class IntermediateStage extends GroupFunction<Tuple> {
  protected IntermediateStage(String function, String bundle) {
    super(function, bundle);
  }

  protected IntermediateStage(String function, String bundle, String[] constants) {
    super(function, bundle, constants);
  }

  @Override
  final Tuple run(PigSite bound, Tuple input) throws IOException, KilnException {
    group.clear();
    addPartials(bound, input);
    return partial(bound);
  }
}
