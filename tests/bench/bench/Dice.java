package bench;

import driver.Form;
import driver.Parameter;
import driver.Rows;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.hive.serde2.SerDeException;

/** Seeded random numbers that make rows, and the library that the rows are for. */
@SuppressWarnings("serial")
public final class Dice extends Random {
  final Library library;

  Dice(long seed, Library library) {
    super(seed);
    this.library = library;
  }

  Rows rows(List<Column> columns, int count, Form form) throws SerDeException, IOException {
    List<Parameter> parameters = new ArrayList<>();
    Object[][] rows = new Object[count][columns.size()];
    for (int place = 0; place < columns.size(); place++) {
      Column column = columns.get(place);
      parameters.add(new Parameter(column.typeInfo(), column.isConstant()));
      if (column.isConstant()) {
        // From dice of its own, so that the columns do not depend on the literals.
        rows[0][place] = column.next(new Dice(place, library));
      }
    }
    for (Object[] row : rows) {
      for (int place = 0; place < row.length; place++) {
        if (!columns.get(place).isConstant()) {
          row[place] = columns.get(place).next(this);
        }
      }
    }
    return new Rows(parameters, List.of(rows), form);
  }
}
