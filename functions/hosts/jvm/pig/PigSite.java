package kiln.bridge.pig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import kiln.bridge.CallSite;
import kiln.bridge.Encoder;
import kiln.bridge.Input;
import kiln.bridge.KilnException;
import kiln.bridge.Kind;
import kiln.bridge.Output;
import kiln.bridge.Request;
import kiln.bridge.Type;
import kiln.bridge.hbase.HbaseService;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/** A call site with the encoders and decoder for Pig's objects. */
final class PigSite {
  /** Among a DEFINE's constants, it keeps a place for one of the call's arguments. */
  private static final String PLACEHOLDER = "?";

  final CallSite site;

  /** By argument of the call; null for one that does not cross with each row. */
  private final Encoder[] encoders;

  private final Moves moves = new Moves();
  private final ValueDecoder decoder;

  PigSite(String function, String bundle, List<FieldSchema> fields, String[] constants)
      throws KilnException {
    List<String> places = placesOf(fields.size(), constants);
    site = bind(function, request(function, bundle, fields, places));
    site.services.offer("counters", new Counters());
    site.services.offer("hbase", new HbaseService());
    encoders = new Encoder[fields.size()];
    int field = 0;
    for (int i = 0; i < places.size(); i++) {
      if (places.get(i).equals(PLACEHOLDER)) {
        Type planned = site.plan.arguments[i];
        encoders[field++] = planned == null ? null : new ValueEncoder(planned, moves);
      }
    }
    decoder = new ValueDecoder(site.plan.result, moves);
  }

  /** The call's arguments come first, but for the last ones, which fill the placeholders. */
  private static List<String> placesOf(int given, String[] constants) {
    List<String> places = new ArrayList<>(Arrays.asList(constants));
    int kept = Collections.frequency(places, PLACEHOLDER);
    if (kept > given) {
      throw new Misfit("the DEFINE has " + kept + " of '?', but the call gives only " + given);
    }
    places.addAll(0, Collections.nCopies(given - kept, PLACEHOLDER));
    return places;
  }

  private static byte[] request(
      String function, String bundle, List<FieldSchema> fields, List<String> places) {
    Request request = new Request(function, bundle, places.size());
    Encoder text = new ValueEncoder(new Type(Kind.STRING), null);
    Iterator<FieldSchema> field = fields.iterator();
    for (String place : places) {
      if (place.equals(PLACEHOLDER)) {
        request.addColumn(Schemas.typeOf(field.next()));
      } else {
        request.addConstant(Type.untyped(), text, place);
      }
    }
    return request.toByteArray();
  }

  private static CallSite bind(String function, byte[] request) throws KilnException {
    try {
      return new CallSite(function, request);
    } catch (KilnException e) {
      if (e.getMessage().endsWith("must be a literal")) {
        throw new KilnException(e.getMessage() + "; in Pig, give it in the DEFINE");
      }
      throw e;
    }
  }

  void write(List<Object> arguments, Output row) {
    // Pig hands the whole row to a call that has no arguments.
    if (encoders.length > 0 && arguments.size() != encoders.length) {
      throw Misfit.ofWidth(arguments.size(), encoders.length);
    }
    moves.slots.startRow();
    for (int i = 0; i < encoders.length; i++) {
      if (encoders[i] != null) {
        encoders[i].write(arguments.get(i), row);
      }
    }
  }

  Object read(Input answer) {
    return decoder.read(answer);
  }
}
