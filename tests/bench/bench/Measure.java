package bench;

import driver.Catalogue;
import driver.Form;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Measure SCRIPT FORM FILTER SECONDS RESULTS: times the workloads, and adds to the results file.
 */
public final class Measure {
  private Measure() {}

  public static void main(String[] arguments) throws Exception {
    Catalogue catalogue = new Catalogue(Path.of(arguments[0]));
    Form form = Form.named(arguments[1]);
    Pattern filter = Pattern.compile(arguments[2]);
    double seconds = Double.parseDouble(arguments[3]);
    Path results = Path.of(arguments[4]);

    // Some of Brickhouse's functions print a line for every row.
    PrintStream table = System.out;
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));

    if (Files.notExists(results)) {
      Files.write(results, List.of(Measurement.HEADER));
    }
    table.println(Table.heading(form));
    for (Workload workload : allWorkloads()) {
      if (filter.matcher(workload.family() + "/" + workload.name()).find()) {
        Measurement measurement = new Trial(workload, form).run(catalogue, seconds);
        table.println(Table.line(measurement));
        Files.write(results, List.of(measurement.toLine()), StandardOpenOption.APPEND);
      }
    }
    table.println();
  }

  private static List<Workload> allWorkloads() throws Exception {
    List<Workload> workloads = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of(Measure.class.getResource("/families").toURI()))) {
      for (Path file : files.sorted().toList()) {
        String name = file.getFileName().toString().replace(".class", "");
        Class<?> found = Class.forName("families." + name);
        if (Family.class.isAssignableFrom(found)) {
          workloads.addAll(((Family) found.getConstructor().newInstance()).workloads());
        }
      }
    }
    return workloads;
  }
}
