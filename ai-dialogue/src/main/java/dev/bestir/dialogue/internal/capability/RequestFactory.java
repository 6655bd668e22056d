package dev.bestir.dialogue.internal.capability;

import dev.bestir.dialogue.Argument;
import dev.bestir.dialogue.Request;
import java.util.HashMap;
import java.util.Map;

/** Makes a {@link Request}, whose constructor only the exported package can call. */
@FunctionalInterface
public interface RequestFactory {
  /**
   * Returns a request that reads its arguments from the map, which the caller may go on filling.
   */
  Request create(long actor, long asker, Map<Argument, KnownName> values);

  /**
   * Returns a request that only names its two parties, for finding out what is offered and known.
   */
  default Request withoutArguments(long actor, long asker) {
    return create(actor, asker, new HashMap<>());
  }
}
