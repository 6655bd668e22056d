package dev.bestir.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.internal.Declarations;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Inbox;
import dev.bestir.engine.Lens;
import dev.bestir.engine.Listener;
import dev.bestir.engine.LoadReport;
import dev.bestir.engine.Stats;
import dev.bestir.fact.Board;
import dev.bestir.fact.Field;
import dev.bestir.fact.Key;
import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.Raw;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The implementation of an engine: the gate at each method, and the order of a tick. */
final class LiveEngine implements Engine {
  private static final long FIRST_TICK_MILLIS = 50;

  private final Realm realm;
  private final List<Declarations.Named<Consumer<Context>>> tasks;
  private final Board worldFacts;

  LiveEngine(Realm realm, Foundation foundation) {
    this.realm = realm;
    this.tasks =
        foundation.catalog.domains.all().stream()
            .flatMap(words -> words.everyTick.stream())
            .toList();
    this.worldFacts = new FactsView(realm.zone, false);
  }

  @Override
  public Agent attach(long entity, String archetype) {
    realm.gate.enter();
    try {
      return new AgentHandle(realm.lifecycle.attach(entity, realm.blueprint.archetype(archetype)));
    } finally {
      realm.gate.exit();
    }
  }

  @Override
  public @Nullable Agent agent(long entity) {
    realm.gate.check();
    Mind mind = realm.roster.find(entity);
    return mind == null ? null : new AgentHandle(mind);
  }

  @Override
  public void forEachAgent(LongConsumer code) {
    realm.gate.check();
    for (int index = 0; index < realm.roster.end(); index++) {
      Mind mind = realm.roster.orNull(index);
      if (mind != null && mind.state() != Agent.State.DETACHED) {
        code.accept(mind.entity);
      }
    }
  }

  @Override
  public void gone(long entity) {
    realm.gate.enter();
    try {
      Mind mind = realm.roster.find(entity);
      if (mind != null) {
        realm.lifecycle.setState(mind, Agent.State.DETACHED);
      }
      if (entity != Key.NONE) {
        realm.graves.add(entity);
        realm.mailbox.gone(entity);
      }
    } finally {
      realm.gate.exit();
    }
  }

  @Override
  public void tick(Duration elapsed) {
    tickNanos(TimeUnit.NANOSECONDS.convert(elapsed));
  }

  @Override
  public void tickNanos(long nanos) {
    realm.requireRoomFor(nanos);
    realm.gate.enterAlone("tick");
    try {
      realm.counters.beginTick();
      realm.mailbox.drain();
      realm.counters.lap(Stats.Phase.INBOX);
      runTick(nanos);
      realm.counters.endTick();
    } finally {
      realm.gate.exit();
    }
  }

  private void runTick(long nanos) {
    long[] zone = realm.zone.words;
    long from = realm.now;
    long elapsed = realm.advance(nanos);
    ZoneSlots.NOW.set(zone, realm.now);
    ZoneSlots.SPARE_NANOS.set(zone, realm.spareNanos);
    // A stall gets the budgets of an ordinary tick, or it would cause the next.
    long before = ZoneSlots.USUAL_ELAPSED.orElse(zone, FIRST_TICK_MILLIS);
    long usual =
        elapsed > 4 * Math.max(before, FIRST_TICK_MILLIS / 2) ? Math.max(before, 1) : elapsed;
    ZoneSlots.USUAL_ELAPSED.set(zone, before + (elapsed - before) / 4);
    realm.budget.refill(usual);
    realm.graves.sweepSome();
    for (int i = 0; i < tasks.size(); i++) {
      runTask(tasks.get(i), elapsed);
    }
    realm.counters.lap(Stats.Phase.ZONE);
    realm.tiers.promote(from);
    realm.lifecycle.settle();
    realm.counters.lap(Stats.Phase.DETAIL);
    realm.schedule.open(from);
    realm.dispatcher.run(usual);
  }

  void runTask(Declarations.Named<Consumer<Context>> task, long elapsed) {
    realm.elapsed = elapsed;
    try {
      task.value().accept(realm.zone);
    } catch (Throwable fault) {
      realm.faults.report(realm.zone, task.name(), fault);
    }
    realm.lifecycle.settle();
  }

  @Override
  public void drain() {
    realm.gate.enterAlone("drain");
    try {
      realm.mailbox.drain();
    } finally {
      realm.gate.exit();
    }
  }

  @Override
  public void setCalendar(int day, double hour) {
    if (!(hour >= 0 && hour < 24)) {
      throw new IllegalArgumentException("An hour is from 0 up to 24, not " + hour);
    }
    realm.gate.check();
    realm.day = day;
    realm.hour = hour;
    ZoneSlots.DAY.set(realm.zone.words, day);
    ZoneSlots.HOUR.set(realm.zone.words, Raw.ofReal(hour));
  }

  @Override
  public long now() {
    return realm.now;
  }

  @Override
  public Board facts() {
    return worldFacts;
  }

  @Override
  public Context context() {
    return realm.zone;
  }

  @Override
  public Inbox inbox() {
    return realm.mailbox.common;
  }

  @Override
  public Stats stats() {
    return realm.counters;
  }

  @Override
  public void addListener(Listener listener) {
    realm.gate.check();
    realm.events.add(requireNonNull(listener));
  }

  @Override
  public void removeListener(Listener listener) {
    realm.gate.check();
    realm.events.remove(listener);
  }

  @Override
  public byte[] save() {
    return realm.gate.atBoundary("save", () -> Saving.engine(realm));
  }

  @Override
  public void save(Path file) {
    AtomicFile.write(file, save());
  }

  @Override
  public LoadReport load(byte[] snapshot) {
    return realm.gate.atBoundary("load", () -> Loading.load(realm, snapshot));
  }

  @Override
  public long digest() {
    return realm.gate.atBoundary("digest", () -> Saving.digest(realm));
  }

  @Override
  public Imported importAgent(byte[] exported, LongUnaryOperator entities, Duration away) {
    return realm.gate.atBoundary(
        "importAgent", () -> Importing.bringIn(realm, exported, entities, away));
  }

  @Override
  public void reload(Profiles profiles) {
    realm.gate.enterAtBoundary("reload");
    try {
      realm.recasting.settle();
      realm.recasting.reload(profiles);
    } finally {
      realm.gate.exit();
    }
  }

  @Override
  public List<String> archetypes() {
    return realm.blueprint.archetypes().stream().map(archetype -> archetype.identifier).toList();
  }

  @Override
  public Map<String, Object> profile(String archetype) {
    return realm.blueprint.archetype(archetype).profile.resolved();
  }

  @Override
  @SuppressWarnings("unchecked") // The profile's binder made the value for this field.
  public <T> T field(String archetype, Field<T> field) {
    Object value = realm.blueprint.archetype(archetype).profile.values().get(FieldDef.of(field));
    if (value == null) {
      throw new IllegalArgumentException(
          "No domain of the archetype '%s' declares the field '%s'".formatted(archetype, field));
    }
    return (T) value;
  }

  @Override
  public Lens lens() {
    return new Lenses(realm);
  }

  @Override
  public List<String> warnings() {
    return List.copyOf(realm.blueprint.warnings);
  }

  @Override
  public <T> List<T> contributions(Service<T> kind) {
    return realm.blueprint.foundation.catalog.domains.all().stream()
        .flatMap(words -> words.contributions.stream())
        .filter(entry -> entry.getKey().equals(kind))
        .map(entry -> kind.type().cast(entry.getValue()))
        .toList();
  }
}
