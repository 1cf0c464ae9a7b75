package kiln.engines;

import java.lang.reflect.Method;

/** One jar serves Hive and Pig, and Hive has no use for Pig's half. */
final class WithoutPigTest extends EngineTest {
  @Test
  void noneOfPigsClassesIsLoaded() throws ReflectiveOperationException {
    Bundle.standard().register(session(), engine().dialect());
    expect("SELECT to_upper('a')", "A");

    ClassLoader sessions = ((HiveSession) session()).classLoader();
    Class<?> base = sessions.loadClass("kiln.standard.ToUpper").getSuperclass();
    String bridge = base.getName().replace("hive.ScalarFunction", "");
    Method findLoaded = ClassLoader.class.getDeclaredMethod("findLoadedClass", String.class);
    findLoaded.setAccessible(true);
    ClassLoader loader = base.getClassLoader();
    Check.isTrue(findLoaded.invoke(loader, bridge + "Group") != null, "nothing was preloaded");
    // This one extends none of Pig's, so Hive could load it.
    Check.equal(null, findLoaded.invoke(loader, bridge + "pig.PigSite"), "Pig's call site");
  }
}
