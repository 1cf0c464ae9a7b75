package conformance;

import com.fasterxml.jackson.databind.ObjectMapper;
import driver.Catalogue;
import driver.Results;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** RunCases SCRIPT CASES.jsonl...: prints each case that fails, and then the counts. */
public final class RunCases {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final PrintStream OUT = new PrintStream(System.out, true, StandardCharsets.UTF_8);

  private RunCases() {}

  public static void main(String[] arguments) throws IOException {
    Catalogue catalogue = new Catalogue(Path.of(arguments[0]));
    int passed = 0;
    int failed = 0;
    for (String file : Arrays.asList(arguments).subList(1, arguments.length)) {
      for (String line : Files.readAllLines(Path.of(file))) {
        if (line.isBlank()) {
          continue;
        }
        if (passes(new Case(JSON.readTree(line)), catalogue)) {
          passed++;
        } else {
          failed++;
        }
      }
    }
    OUT.println(passed + " passed, " + failed + " failed");
    System.exit(failed == 0 && passed > 0 ? 0 : 1);
  }

  private static boolean passes(Case spec, Catalogue catalogue) {
    Optional<String> fault;
    try {
      fault = new Check(spec, catalogue.find(spec.function())).fault();
    } catch (Exception failure) {
      fault = Optional.of("could not be run: " + Results.quote(failure));
    }
    fault.ifPresent(text -> OUT.println("FAIL " + spec.id() + ": " + text));
    return fault.isEmpty();
  }
}
