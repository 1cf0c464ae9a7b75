package driver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The function classes that a bundle's create-functions.hql names. */
public final class Catalogue {
  private static final Pattern CREATE =
      Pattern.compile("(?m)^CREATE TEMPORARY FUNCTION `?(\\w+)`? AS '([^']+)'");

  private final Map<String, String> classNames = new HashMap<>();

  public Catalogue(Path script) throws IOException {
    Matcher statement = CREATE.matcher(Files.readString(script));
    while (statement.find()) {
      classNames.put(statement.group(1), statement.group(2));
    }
  }

  /** Also finds a function that has a prefix because some engine has a built-in of its name. */
  public Class<?> find(String name) throws ClassNotFoundException {
    String className = classNames.getOrDefault("kiln_" + name, classNames.get(name));
    if (className == null) {
      throw new ClassNotFoundException("the bundle has no function " + name);
    }
    return Class.forName(className);
  }
}
