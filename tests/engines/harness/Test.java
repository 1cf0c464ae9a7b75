package kiln.engines;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a test: a method without arguments, in a subclass of {@link EngineTest}. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface Test {
  /** The seconds after which the test counts as hung, which ends the run. */
  int timeout() default 180;
}
