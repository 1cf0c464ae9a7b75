package kiln.bridge.pig;

import java.io.IOException;
import kiln.bridge.KilnException;
import org.apache.pig.data.Tuple;

/** An aggregate on the map side: rows to a partial result. */
public abstract class InitialStage extends GroupFunction<Tuple> {
  protected InitialStage(String function, String bundle) {
    super(function, bundle);
  }

  protected InitialStage(String function, String bundle, String[] constants) {
    super(function, bundle, constants);
  }

  @Override
  final Tuple run(PigSite bound, Tuple input) throws IOException, KilnException {
    group.clear();
    addRows(bound, input);
    return partial(bound);
  }
}
