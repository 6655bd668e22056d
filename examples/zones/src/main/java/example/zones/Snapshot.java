package example.zones;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All of a zone at one moment. Minds, bodies and borders are stored together or not at all.
 *
 * @param version 1 for a zone's first snapshot, and one more for each after it
 * @param node who wrote it
 * @param borders by the other zone's number
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Snapshot(
    long version,
    String node,
    byte[] minds,
    List<Plain.Body> bodies,
    Map<Integer, Border> borders) {

  /** Storage that every node can reach. */
  interface Store {
    Optional<Snapshot> latest(int zone);

    /**
     * Stores a snapshot whole, if it is the next version. That stops a node which was given up for
     * dead, and isn't, from writing over the one that took its place.
     *
     * @throws IllegalStateException if someone else has written since
     */
    void append(int zone, Snapshot snapshot);
  }
}
