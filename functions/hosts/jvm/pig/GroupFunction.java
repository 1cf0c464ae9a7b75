package kiln.bridge.pig;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import kiln.bridge.Group;
import kiln.bridge.KilnException;
import kiln.bridge.Output;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/**
 * An aggregate, or a stage of one. Each tuple of its bag holds a row's arguments; several bags are
 * read side by side, and any other value is repeated in every row.
 */
public abstract class GroupFunction<T> extends PigFunction<T> {
  final Group group = new Group();

  GroupFunction(String function, String bundle, String... constants) {
    super(function, bundle, constants);
  }

  @Override
  final List<FieldSchema> argumentsIn(Schema input) throws KilnException {
    if (input.getFields().stream().noneMatch(field -> field.type == DataType.BAG)) {
      throw new KilnException(function + ": an aggregate takes a bag, such as rows.x after GROUP");
    }
    List<FieldSchema> arguments = new ArrayList<>();
    for (FieldSchema field : input.getFields()) {
      if (field.type == DataType.BAG) {
        arguments.addAll(Schemas.columnsOf(field));
      } else {
        arguments.add(field);
      }
    }
    return arguments;
  }

  final void addRows(PigSite bound, Tuple input) throws IOException, KilnException {
    List<Iterator<Tuple>> bags = new ArrayList<>(input.size());
    long rows = openBags(input, bags);
    List<Object> arguments = new ArrayList<>();
    for (long done = 0; done < rows; done++) {
      arguments.clear();
      for (int i = 0; i < bags.size(); i++) {
        Iterator<Tuple> bag = bags.get(i);
        if (bag == null) {
          arguments.add(input.get(i));
        } else {
          bag.hasNext(); // Some of Pig's bags fetch a tuple only here.
          arguments.addAll(bag.next().getAll());
        }
      }
      Output row = Group.startRow(bound.site);
      bound.write(arguments, row);
      group.addRow(bound.site, row);
      keepAlive();
    }
  }

  /** Lists an iterator for each bag and null for each other value, and gives the bags' size. */
  private long openBags(Tuple input, List<Iterator<Tuple>> bags) throws IOException {
    long rows = -1;
    for (int i = 0; i < input.size(); i++) {
      if (getInputSchema().getField(i).type != DataType.BAG) {
        bags.add(null);
        continue;
      }
      DataBag bag = (DataBag) input.get(i);
      long size = bag == null ? 0 : bag.size();
      if (rows >= 0 && size != rows) {
        throw new Misfit("its bags must be of one size, but have " + rows + " and " + size);
      }
      rows = size;
      bags.add(bag == null ? null : bag.iterator());
    }
    return rows;
  }

  final void addPartials(PigSite bound, Tuple input) throws IOException, KilnException {
    for (Tuple partial : (DataBag) input.get(0)) {
      byte[] entries = ((DataByteArray) partial.get(0)).get();
      group.addPartial(bound.site, entries, entries.length);
      keepAlive();
    }
  }

  final Tuple partial(PigSite bound) throws KilnException {
    int length = group.partial(bound.site);
    return TupleFactory.getInstance().newTuple(new DataByteArray(group.bytes(), 0, length));
  }

  final Object result(PigSite bound) throws KilnException {
    return bound.read(group.result(bound.site));
  }
}
