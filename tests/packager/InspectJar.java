import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarInputStream;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.udf.UDFType;

/** Reads a jar as a stream, then makes an instance of each class named and prints its traits. */
final class InspectJar {
  public static void main(String[] arguments) throws Exception {
    File jar = new File(arguments[0]);
    try (JarInputStream stream = new JarInputStream(new FileInputStream(jar))) {
      Attributes manifest = stream.getManifest().getMainAttributes();
      System.out.printf(
          "title %s, version %s%n",
          manifest.getValue("Implementation-Title"), manifest.getValue("Implementation-Version"));
      for (JarEntry entry; (entry = stream.getNextJarEntry()) != null; ) {
        System.out.println(entry.getName());
      }
    }
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toURI().toURL()})) {
      for (int i = 1; i < arguments.length; i++) {
        describe(loader.loadClass(arguments[i]).getConstructor().newInstance().getClass());
      }
    }
  }

  private static void describe(Class<?> function) throws IOException {
    Description description = function.getAnnotation(Description.class);
    UDFType flags = function.getAnnotation(UDFType.class);
    System.out.println(function.getName() + " extends " + function.getSuperclass().getName());
    System.out.printf(
        "%s: deterministic %b, stateful %b%n",
        description.name(), flags.deterministic(), flags.stateful());
    // As DESCRIBE FUNCTION does, which keeps only the low byte of each character.
    new DataOutputStream(System.out)
        .writeBytes(description.value() + "\n" + description.extended() + "\n");
    System.out.flush();
  }
}
