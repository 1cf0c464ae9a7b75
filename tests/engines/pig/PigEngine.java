package kiln.engines;

/** Apache Pig in local mode. */
final class PigEngine implements Engine {
  @Override
  public Session openSession() {
    return new PigSession();
  }

  @Override
  public String dialect() {
    return "pig";
  }
}
