package dev.bestir.engine.internal;

import dev.bestir.engine.DetailPolicy;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.Raw;
import dev.bestir.tree.internal.Actor;
import dev.bestir.tree.internal.Stage;

/**
 * One engine's parts, each of which reaches the others through this. What must be saved is in the
 * records of the zone, the groups and the agents; the parts hold only what follows from those, and
 * scratch space.
 */
final class Realm extends Stage {
  /** Values of {@link #writing}, beside the symbols of senses. */
  static final int BY_HOST = -1;

  static final int BY_LEAF = -2;
  static final int BY_NOBODY = -3;

  final Tuning tuning;
  final DetailPolicy policy;
  final Symbols symbols;
  final Mind zone;
  final Groups groups;
  final Claims claims;
  final Mailbox mailbox;
  final Roster roster = new Roster(this);
  final Beats beats;
  final Schedule schedule = new Schedule(this);
  final Dispatcher dispatcher = new Dispatcher(this);
  final SearchBudget budget = new SearchBudget(this);
  final Turns turns = new Turns(this);
  final Tiers tiers = new Tiers(this);
  final Sensing sensing = new Sensing(this);
  final Thinking thinking = new Thinking(this);
  final Acting acting = new Acting(this);
  final Endings endings = new Endings(this);
  final Plans plans = new Plans(this);
  final Orders orders = new Orders(this);
  final Lifecycle lifecycle = new Lifecycle(this);
  final Recasting recasting = new Recasting(this);
  final Graves graves = new Graves(this);
  final Events events = new Events(this);
  final Faults faults = new Faults(this);
  final Counters counters = new Counters(this);
  final Gate gate = new Gate(this);
  final LiveEngine engine;
  Blueprint blueprint;

  /** Whose code is running, which decides the keys that it may write. */
  int writing = BY_HOST;

  /** The index of the agent whose turn it is, or -1. */
  int visiting = -1;

  Realm(Blueprint blueprint, Tuning tuning, DetailPolicy policy, long seed) {
    Foundation foundation = blueprint.foundation;
    this.blueprint = blueprint;
    this.tuning = tuning;
    this.policy = policy;
    this.beats = new Beats(tuning);
    this.symbols = new Symbols(foundation.symbols);
    this.zone = new Mind(this, Key.NONE, Archetype.ofZone(foundation));
    this.groups = new Groups(this, foundation);
    this.claims = new Claims(this, foundation);
    this.mailbox = new Mailbox(this, tuning.inboxCapacity());
    this.engine = new LiveEngine(this, foundation);
    ZoneSlots.ENGINE_SEED.set(zone.words, seed);
    Actor.RANDOM.set(zone.words, Raw.mix(seed));
  }
}
