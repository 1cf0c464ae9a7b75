package kiln.engines;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Paths;
import java.util.List;

/** The program behind {@code run-sql}. Its arguments are any start-up scripts, then the script. */
final class RunSql {
  private RunSql() {}

  public static void main(String[] files) throws IOException {
    PrintStream errors = new PrintStream(new FileOutputStream(FileDescriptor.err), true, "UTF-8");
    PrintStream out = Workspace.divertOutputToLog();
    int status = 0;
    try (Session session = Engine.start().openSession()) {
      for (int i = 0; i < files.length - 1; i++) {
        session.executeScript(Workspace.read(Paths.get(files[i])));
      }
      show(Workspace.read(Paths.get(files[files.length - 1])), session, out);
    } catch (Exception | LinkageError failure) {
      failure.printStackTrace();
      errors.println(failure instanceof SqlFailure ? failure.getMessage() : failure);
      errors.println("The engine's log is " + Workspace.LOG);
      status = 1;
    }
    // Engines leave threads that would keep the JVM alive.
    System.exit(status);
  }

  private static void show(String script, Session session, PrintStream out) {
    for (String statement : Script.statements(script)) {
      out.println("> " + statement.replace("\n", "\n  ") + ";");
      List<String> rows = session.execute(statement);
      rows.forEach(out::println);
      out.println();
    }
  }
}
