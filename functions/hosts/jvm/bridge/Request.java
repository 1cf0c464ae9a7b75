package kiln.bridge;

/** What C needs to bind a call. As bytes, it can travel in a query's plan. */
public final class Request {
  private final Output out = new Output();

  public Request(String function, String bundle, int argumentCount) {
    out.writeString(function);
    out.writeString(bundle);
    out.writeInt(argumentCount);
  }

  public void addColumn(Type type) {
    type.write(out);
    out.writeByte(0);
  }

  public void addConstant(Type type, Encoder encoder, Object value) {
    type.write(out);
    out.writeByte(1);
    encoder.write(value, out);
  }

  public byte[] toByteArray() {
    return out.toByteArray();
  }
}
