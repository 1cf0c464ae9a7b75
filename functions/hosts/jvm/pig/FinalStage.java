package kiln.bridge.pig;

import java.io.IOException;
import kiln.bridge.KilnException;
import org.apache.pig.data.Tuple;

/** An aggregate in the reducer: partial results to the result. */
public abstract class FinalStage extends GroupFunction<Object> {
  protected FinalStage(String function, String bundle) {
    super(function, bundle);
  }

  protected FinalStage(String function, String bundle, String[] constants) {
    super(function, bundle, constants);
  }

  @Override
  final Object run(PigSite bound, Tuple input) throws IOException, KilnException {
    group.clear();
    addPartials(bound, input);
    return result(bound);
  }
}
