package dev.bestir.world;

import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import dev.bestir.world.internal.perception.SightList;
import dev.bestir.world.internal.perception.SightSensor;

/**
 * Whom an agent sees, nearest first. One engine has one such list, which the next look overwrites.
 * An index that isn't under {@link #size} throws IndexOutOfBoundsException.
 */
public final class Seen {
  static final Service<Seen> SERVICE = Service.of(Seen.class);

  private final SightSensor sensor;
  private final SightList list;

  Seen(SightSensor sensor) {
    this.sensor = sensor;
    list = sensor.result();
  }

  /** Returns how many there are. */
  public int size() {
    return list.size();
  }

  /** Returns an entity. */
  public long entity(int index) {
    return list.entity(index);
  }

  /** Returns where it is. */
  public long place(int index) {
    return list.place(index);
  }

  /** Returns how far off it is. */
  public double distance(int index) {
    return list.distance(index);
  }

  /** Looks again, and returns this list. */
  Seen refresh(Context agent, int most, Noticing.Filter filter) {
    sensor.look(agent, most, filter);
    return this;
  }
}
