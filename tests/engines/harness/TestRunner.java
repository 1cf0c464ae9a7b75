package kiln.engines;

import java.io.File;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;

/** Runs the tests whose Class.method contains one of the arguments, or all of them. */
final class TestRunner {
  private static final int LONGEST_MESSAGE = 2000;

  private final PrintStream out;
  private final Timer watchdog = new Timer(true);
  private volatile int passed;
  private volatile int failed;

  private TestRunner(PrintStream out) {
    this.out = out;
  }

  public static void main(String[] filters) throws Exception {
    TestRunner runner = new TestRunner(Workspace.divertOutputToLog());
    try {
      for (Method test : findTests()) {
        if (filters.length == 0 || Arrays.stream(filters).anyMatch(nameOf(test)::contains)) {
          runner.run(test);
        }
      }
    } catch (Exception | LinkageError failure) {
      runner.reportFailure("finding the tests", failure);
    }
    runner.finish();
  }

  private static List<Method> findTests() throws Exception {
    List<String> files = new ArrayList<>();
    for (URL folder : Collections.list(ClassLoader.getSystemResources("kiln/engines"))) {
      files.addAll(Arrays.asList(new File(folder.toURI()).list()));
    }
    List<Method> tests = new ArrayList<>();
    for (String file : files) {
      String name = "kiln.engines." + file.replace(".class", "");
      Class<?> type = Class.forName(name, false, TestRunner.class.getClassLoader());
      for (Method method : type.getDeclaredMethods()) {
        if (method.isAnnotationPresent(Test.class)) {
          tests.add(method);
        }
      }
    }
    tests.sort(Comparator.comparing(TestRunner::nameOf));
    return tests;
  }

  private static String nameOf(Method test) {
    return test.getDeclaringClass().getSimpleName() + "." + test.getName();
  }

  private void run(Method test) throws ReflectiveOperationException {
    System.err.println("==== " + nameOf(test));
    TimerTask alarm = alarmFor(test, Thread.currentThread());
    watchdog.schedule(alarm, test.getAnnotation(Test.class).timeout() * 1000L);
    long start = System.nanoTime();
    Class<? extends EngineTest> type = test.getDeclaringClass().asSubclass(EngineTest.class);
    try {
      try (EngineTest instance = type.getDeclaredConstructor().newInstance()) {
        test.invoke(instance);
      }
      passed++;
      out.printf("ok    %s (%.1f s)%n", nameOf(test), (System.nanoTime() - start) / 1e9);
    } catch (InvocationTargetException e) {
      reportFailure(nameOf(test), e.getCause());
    } finally {
      alarm.cancel();
    }
  }

  /** A hung engine cannot be trusted with another test, so the run ends. */
  private TimerTask alarmFor(Method test, Thread thread) {
    return new TimerTask() {
      @Override
      public void run() {
        AssertionError timeout = new AssertionError("timed out; later tests did not run");
        timeout.setStackTrace(thread.getStackTrace());
        reportFailure(nameOf(test), timeout);
        finish();
      }
    };
  }

  private void reportFailure(String name, Throwable failure) {
    failed++;
    failure.printStackTrace();
    out.println("FAIL  " + name);
    String message = failure.toString();
    out.println("      " + message.substring(0, Math.min(message.length(), LONGEST_MESSAGE)));
    for (StackTraceElement frame : failure.getStackTrace()) {
      if (name.startsWith(frame.getClassName().replace("kiln.engines.", "") + ".")) {
        out.println("      at " + frame.getFileName() + ":" + frame.getLineNumber());
      }
    }
  }

  private void finish() {
    if (failed > 0) {
      out.println("The engine's log is " + Workspace.LOG);
    }
    out.println(passed + " passed, " + failed + " failed");
    // An engine's shutdown hooks can hang, and all that they would clean is in the scratch folder.
    Runtime.getRuntime().halt(failed == 0 && passed > 0 ? 0 : 1);
  }
}
