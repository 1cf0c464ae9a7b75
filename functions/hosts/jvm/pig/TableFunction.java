package kiln.bridge.pig;

import java.io.IOException;
import kiln.bridge.KilnException;
import org.apache.pig.data.BagFactory;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/** The base of the class that `kiln pack` writes for each table function. Its bag can spill. */
public abstract class TableFunction extends PigFunction<DataBag> {
  protected TableFunction(String function, String bundle) {
    super(function, bundle);
  }

  protected TableFunction(String function, String bundle, String[] constants) {
    super(function, bundle, constants);
  }

  @Override
  final FieldSchema resultOf(PigSite bound) {
    return Schemas.bagOf(null, bound.site.plan.result);
  }

  @Override
  final DataBag run(PigSite bound, Tuple input) throws IOException, KilnException {
    DataBag bag = BagFactory.getInstance().newDefaultBag();
    bound.write(input.getAll(), bound.site.startRow());
    bound.site.expand(
        rows -> {
          keepAlive();
          while (rows.remaining() > 0) {
            bag.add((Tuple) bound.read(rows));
          }
        });
    return bag;
  }
}
