package bench;

import driver.Form;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Summary RESULTS: prints the means of a results file. Fails if Kiln failed or was wrong. */
public final class Summary {
  private static final int WORST_SHOWN = 5;

  private final List<Measurement> all;
  private final List<Measurement> timed;
  private final List<Form> forms;

  private Summary(List<Measurement> all) {
    this.all = all;
    timed = all.stream().filter(measurement -> !Double.isNaN(measurement.ratio())).toList();
    forms = all.stream().map(Measurement::form).distinct().toList();
  }

  public static void main(String[] arguments) throws IOException {
    List<String> lines = Files.readAllLines(Path.of(arguments[0]));
    List<Measurement> all = lines.stream().skip(1).map(Measurement::fromLine).toList();
    if (all.isEmpty()) {
      System.err.println("No workload matches the filter.");
      System.exit(1);
    }
    Summary summary = new Summary(all);
    summary.printMeans("Brickhouse", Measurement::isBesideBrickhouse);
    summary.printMeans("other peers", measurement -> !measurement.isBesideBrickhouse());
    summary.printArrayIndex();
    summary.printWorst();
    summary.printLeftOut();
    System.exit(all.stream().anyMatch(measurement -> measurement.status().isFault()) ? 1 : 0);
  }

  private void printMeans(String peers, Predicate<Measurement> isIncluded) {
    List<Measurement> included = timed.stream().filter(isIncluded).toList();
    if (included.isEmpty()) {
      return;
    }
    System.out.println("Times as fast as " + peers + ": geometric mean (workloads)");
    printRow("", Form::toString);
    printRow("all", form -> mean(included, measurement -> measurement.form() == form));
    for (String family : included.stream().map(Measurement::family).distinct().toList()) {
      printRow(
          family, form -> mean(included, it -> it.form() == form && it.family().equals(family)));
    }
    System.out.println();
  }

  private static String mean(List<Measurement> measurements, Predicate<Measurement> isIncluded) {
    var logarithms =
        measurements.stream()
            .filter(isIncluded)
            .mapToDouble(it -> Math.log(it.ratio()))
            .summaryStatistics();
    if (logarithms.getCount() == 0) {
      return "-";
    }
    return Table.number(Math.exp(logarithms.getAverage()), 2) + " (" + logarithms.getCount() + ")";
  }

  /** The two cost the same as long as the array stays in Java. */
  private void printArrayIndex() {
    List<String> workloads = List.of("array_index/4 strings", "array_index/4,000 strings");
    if (all.stream().noneMatch(measurement -> workloads.contains(measurement.workload()))) {
      return;
    }
    System.out.println("Kiln's ns a row, by the array's length");
    for (String workload : workloads) {
      printRow(workload, form -> Table.number(kilnNanos(workload, form), 1));
    }
    System.out.println();
  }

  private double kilnNanos(String workload, Form form) {
    Optional<Measurement> found =
        all.stream().filter(it -> it.form() == form && it.workload().equals(workload)).findAny();
    return found.map(Measurement::kilnNanos).orElse(Double.NaN);
  }

  private void printWorst() {
    List<Measurement> sorted =
        timed.stream().sorted(Comparator.comparing(Measurement::ratio)).toList();
    printList("Lowest ratios", sorted.subList(0, Math.min(WORST_SHOWN, sorted.size())));
  }

  private void printLeftOut() {
    printList(
        "Left out of the means", all.stream().filter(it -> Double.isNaN(it.ratio())).toList());
  }

  private static void printList(String title, List<Measurement> measurements) {
    if (measurements.isEmpty()) {
      return;
    }
    System.out.println(title);
    for (Measurement measurement : measurements) {
      System.out.printf("  %-9s%s%n", measurement.form(), Table.line(measurement));
    }
    System.out.println();
  }

  private void printRow(String title, Function<Form, String> cell) {
    System.out.printf("  %-26s", title);
    forms.forEach(form -> System.out.printf("%14s", cell.apply(form)));
    System.out.println();
  }
}
