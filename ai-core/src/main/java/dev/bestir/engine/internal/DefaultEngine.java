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
final class DefaultEngine implements Engine {
  private static final long FIRST_TICK_MILLIS = 50;

  private final ZoneState zone;
  private final List<Declarations.Named<Consumer<Context>>> tasks;
  private final Board worldFacts;

  DefaultEngine(ZoneState zone, CompiledDomains compiled) {
    this.zone = zone;
    this.tasks =
        compiled.catalog.domains.all().stream()
            .flatMap(domain -> domain.everyTick.stream())
            .toList();
    this.worldFacts = new FactsView(zone.zoneAgent, false);
  }

  @Override
  public Agent attach(long entity, String archetype) {
    zone.guard.enter();
    try {
      return new AgentHandle(zone.lifecycle.attach(entity, zone.profiles.archetype(archetype)));
    } finally {
      zone.guard.exit();
    }
  }

  @Override
  public @Nullable Agent agent(long entity) {
    zone.guard.check();
    AgentState agent = zone.registry.find(entity);
    return agent == null ? null : new AgentHandle(agent);
  }

  @Override
  public void forEachAgent(LongConsumer code) {
    zone.guard.check();
    for (int index = 0; index < zone.registry.end(); index++) {
      AgentState agent = zone.registry.orNull(index);
      if (agent != null && agent.state() != Agent.State.DETACHED) {
        code.accept(agent.entity);
      }
    }
  }

  @Override
  public void gone(long entity) {
    zone.guard.enter();
    try {
      AgentState agent = zone.registry.find(entity);
      if (agent != null) {
        zone.lifecycle.setState(agent, Agent.State.DETACHED);
      }
      if (entity != Key.NONE) {
        zone.tombstones.add(entity);
        zone.inbox.gone(entity);
      }
    } finally {
      zone.guard.exit();
    }
  }

  @Override
  public void tick(Duration elapsed) {
    tickNanos(TimeUnit.NANOSECONDS.convert(elapsed));
  }

  @Override
  public void tickNanos(long nanos) {
    zone.requireRoomFor(nanos);
    zone.guard.enterFromOutside("tick");
    try {
      zone.counters.beginTick();
      zone.inbox.drain();
      zone.counters.lap(Stats.Phase.INBOX);
      runTick(nanos);
      zone.counters.endTick();
    } finally {
      zone.guard.exit();
    }
  }

  private void runTick(long nanos) {
    long[] zoneRecord = zone.zoneAgent.record;
    long from = zone.now;
    long elapsed = zone.advance(nanos);
    ZoneSlots.NOW.set(zoneRecord, zone.now);
    ZoneSlots.SPARE_NANOS.set(zoneRecord, zone.spareNanos);
    // A stall gets the budgets of an ordinary tick, or it would cause the next.
    long before = ZoneSlots.USUAL_ELAPSED.orElse(zoneRecord, FIRST_TICK_MILLIS);
    long usual =
        elapsed > 4 * Math.max(before, FIRST_TICK_MILLIS / 2) ? Math.max(before, 1) : elapsed;
    ZoneSlots.USUAL_ELAPSED.set(zoneRecord, before + (elapsed - before) / 4);
    zone.budget.refill(usual);
    zone.tombstones.sweepSome();
    for (int i = 0; i < tasks.size(); i++) {
      runTask(tasks.get(i), elapsed);
    }
    zone.counters.lap(Stats.Phase.ZONE);
    zone.tiers.promote(from);
    zone.lifecycle.applyPendingChanges();
    zone.counters.lap(Stats.Phase.DETAIL);
    zone.scheduler.beginTick(from);
    zone.dispatcher.run(usual);
  }

  void runTask(Declarations.Named<Consumer<Context>> task, long elapsed) {
    zone.elapsed = elapsed;
    try {
      task.value().accept(zone.zoneAgent);
    } catch (Throwable fault) {
      zone.faults.report(zone.zoneAgent, task.name(), fault);
    }
    zone.lifecycle.applyPendingChanges();
  }

  @Override
  public void drain() {
    zone.guard.enterFromOutside("drain");
    try {
      zone.inbox.drain();
    } finally {
      zone.guard.exit();
    }
  }

  @Override
  public void setCalendar(int day, double hour) {
    if (!(hour >= 0 && hour < 24)) {
      throw new IllegalArgumentException("An hour is from 0 up to 24, not " + hour);
    }
    zone.guard.check();
    zone.day = day;
    zone.hour = hour;
    ZoneSlots.DAY.set(zone.zoneAgent.record, day);
    ZoneSlots.HOUR.set(zone.zoneAgent.record, Raw.ofReal(hour));
  }

  @Override
  public long now() {
    return zone.now;
  }

  @Override
  public Board facts() {
    return worldFacts;
  }

  @Override
  public Context context() {
    return zone.zoneAgent;
  }

  @Override
  public Inbox inbox() {
    return zone.inbox.common;
  }

  @Override
  public Stats stats() {
    return zone.counters;
  }

  @Override
  public void addListener(Listener listener) {
    zone.guard.check();
    zone.events.add(requireNonNull(listener));
  }

  @Override
  public void removeListener(Listener listener) {
    zone.guard.check();
    zone.events.remove(listener);
  }

  @Override
  public byte[] save() {
    return zone.guard.atBoundary("save", () -> SnapshotWriter.engine(zone));
  }

  @Override
  public void save(Path file) {
    AtomicFile.write(file, save());
  }

  @Override
  public LoadReport load(byte[] snapshot) {
    return zone.guard.atBoundary("load", () -> SnapshotLoader.load(zone, snapshot));
  }

  @Override
  public long digest() {
    return zone.guard.atBoundary("digest", () -> SnapshotWriter.digest(zone));
  }

  @Override
  public Imported importAgent(byte[] exported, LongUnaryOperator entities, Duration away) {
    return zone.guard.atBoundary(
        "importAgent", () -> AgentImporter.importAgent(zone, exported, entities, away));
  }

  @Override
  public void reload(Profiles profiles) {
    zone.guard.enterAtBoundary("reload");
    try {
      zone.migration.applyRequests();
      zone.migration.reload(profiles);
    } finally {
      zone.guard.exit();
    }
  }

  @Override
  public List<String> archetypes() {
    return zone.profiles.archetypes().stream().map(archetype -> archetype.identifier).toList();
  }

  @Override
  public Map<String, Object> profile(String archetype) {
    return zone.profiles.archetype(archetype).profile.resolved();
  }

  @Override
  @SuppressWarnings("unchecked") // The profile's binder made the value for this field.
  public <T> T field(String archetype, Field<T> field) {
    Object value = zone.profiles.archetype(archetype).profile.values().get(FieldDef.of(field));
    if (value == null) {
      throw new IllegalArgumentException(
          "No domain of the archetype '%s' declares the field '%s'".formatted(archetype, field));
    }
    return (T) value;
  }

  @Override
  public Lens lens() {
    return new CompositeLens(zone);
  }

  @Override
  public List<String> warnings() {
    return List.copyOf(zone.profiles.warnings);
  }

  @Override
  public <T> List<T> contributions(Service<T> kind) {
    return zone.profiles.domains.catalog.domains.all().stream()
        .flatMap(domain -> domain.contributions.stream())
        .filter(entry -> entry.getKey().equals(kind))
        .map(entry -> kind.type().cast(entry.getValue()))
        .toList();
  }
}
