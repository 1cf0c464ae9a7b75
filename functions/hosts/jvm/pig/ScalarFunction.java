package kiln.bridge.pig;

import kiln.bridge.KilnException;
import org.apache.pig.data.Tuple;

/** The base of the class that `kiln pack` writes for each scalar. */
public abstract class ScalarFunction extends PigFunction<Object> {
  protected ScalarFunction(String function, String bundle) {
    super(function, bundle);
  }

  protected ScalarFunction(String function, String bundle, String[] constants) {
    super(function, bundle, constants);
  }

  @Override
  final Object run(PigSite bound, Tuple input) throws KilnException {
    bound.write(input.getAll(), bound.site.startRow());
    return bound.read(bound.site.evaluate());
  }
}
