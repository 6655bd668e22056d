package dev.bestir.sandbox.run;

/**
 * A scenario between two steps. To go on: {@code GridWorld.restore(world)}, build and connect an
 * engine, and {@code load(engine)}.
 *
 * @param own what {@link Scenario#save} gave
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
public record Saved(byte[] world, byte[] engine, byte[] own) {
  /** Saves a scenario. */
  public static Saved of(Scenario scenario) {
    return new Saved(scenario.world().save(), scenario.engine().save(), scenario.save());
  }
}
