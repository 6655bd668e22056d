package dev.bestir.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Agent;
import dev.bestir.engine.AtomicFile;
import dev.bestir.engine.Engine;
import dev.bestir.engine.FlightRecorder;
import dev.bestir.engine.Inbox;
import dev.bestir.engine.Lens;
import dev.bestir.engine.Listener;
import dev.bestir.engine.LoadReport;
import dev.bestir.engine.Stats;
import dev.bestir.engine.internal.lifecycle.AgentLifecycle;
import dev.bestir.engine.internal.lifecycle.ArchetypeMigration;
import dev.bestir.engine.internal.model.CompiledDomains;
import dev.bestir.engine.internal.model.CompiledProfiles;
import dev.bestir.engine.internal.model.ZoneSlots;
import dev.bestir.engine.internal.monitor.ListenerList;
import dev.bestir.engine.internal.snapshot.AgentImporter;
import dev.bestir.engine.internal.snapshot.SnapshotLoader;
import dev.bestir.engine.internal.snapshot.SnapshotWriter;
import dev.bestir.engine.internal.state.AgentRegistry;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.ZoneState;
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
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The implementation of an engine. Each method passes the thread guard, and calls the part that
 * does the work.
 */
final class DefaultEngine implements Engine {

  private final ZoneState zone;
  private final ThreadGuard guard;
  private final AgentRegistry registry;
  private final ListenerList listeners;
  private final AgentLifecycle lifecycle;
  private final ArchetypeMigration migration;
  private final InboxQueue inbox;
  private final TickRunner ticker;
  private final SnapshotWriter snapshots;
  private final SnapshotLoader loader;
  private final AgentImporter importer;
  private final Stats stats;
  private final RecorderHandle recorder;
  private final Supplier<Lens> lenses;
  private final AgentHandle.Parts handles;
  private final Board worldFacts;
  private final CompiledDomains domains;

  DefaultEngine(
      ZoneState zone,
      ThreadGuard guard,
      AgentRegistry registry,
      ListenerList listeners,
      AgentLifecycle lifecycle,
      ArchetypeMigration migration,
      InboxQueue inbox,
      TickRunner ticker,
      SnapshotWriter snapshots,
      SnapshotLoader loader,
      AgentImporter importer,
      Stats stats,
      RecorderHandle recorder,
      Supplier<Lens> lenses,
      AgentHandle.Parts handles) {
    this.zone = zone;
    this.domains = zone.profiles.domains;
    this.guard = guard;
    this.registry = registry;
    this.listeners = listeners;
    this.lifecycle = lifecycle;
    this.migration = migration;
    this.inbox = inbox;
    this.ticker = ticker;
    this.snapshots = snapshots;
    this.loader = loader;
    this.importer = importer;
    this.stats = stats;
    this.recorder = recorder;
    this.lenses = lenses;
    this.handles = handles;
    this.worldFacts = new FactsView(guard, handles.tombstones(), zone.zoneAgent, false);
  }

  @Override
  public Agent attach(long entity, String archetype) {
    guard.enter();
    try {
      return handles.handleOf(lifecycle.attach(entity, zone.profiles.archetype(archetype)));
    } catch (VirtualMachineError error) {
      throw guard.brokenBy(error);
    } finally {
      guard.exit();
    }
  }

  @Override
  public @Nullable Agent agent(long entity) {
    guard.acquire();
    try {
      AgentState agent = registry.findUnpurged(entity);
      return agent == null ? null : handles.handleOf(agent);
    } finally {
      guard.release();
    }
  }

  @Override
  public void forEachAgent(LongConsumer code) {
    guard.acquire();
    try {
      registry.forEachEntity(code);
    } finally {
      guard.release();
    }
  }

  @Override
  public int slotCount() {
    guard.acquire();
    try {
      return registry.occupiedEnd();
    } finally {
      guard.release();
    }
  }

  @Override
  public long entityInSlot(int slot) {
    guard.acquire();
    try {
      AgentState agent = slot >= 0 && slot < registry.end() ? registry.orNull(slot) : null;
      return agent == null || agent.state() == Agent.State.DETACHED ? Key.NONE : agent.entity;
    } finally {
      guard.release();
    }
  }

  @Override
  public void gone(long entity) {
    guard.enter();
    try {
      lifecycle.entityGone(entity);
      if (entity != Key.NONE) {
        inbox.gone(entity);
      }
    } catch (VirtualMachineError error) {
      throw guard.brokenBy(error);
    } finally {
      guard.exit();
    }
  }

  @Override
  public void tick(Duration elapsed) {
    tickNanos(TimeUnit.NANOSECONDS.convert(elapsed));
  }

  @Override
  public void tickNanos(long nanos) {
    zone.requireRoomFor(nanos);
    guard.enterFromOutside("tick");
    try {
      ticker.tick(this, nanos);
      recorder.afterTick();
    } catch (RuntimeException | Error escaped) {
      zone.breakDown(escaped);
      throw escaped;
    } finally {
      guard.exit();
    }
  }

  @Override
  public void drain() {
    guard.enterFromOutside("drain");
    try {
      inbox.drain(this);
    } catch (RuntimeException | Error escaped) {
      zone.breakDown(escaped);
      throw escaped;
    } finally {
      guard.exit();
    }
  }

  @Override
  public void setCalendar(int day, double hour) {
    if (!(hour >= 0 && hour < 24)) {
      throw new IllegalArgumentException("An hour is from 0 up to 24, not " + hour);
    }
    guard.acquire();
    zone.day = day;
    zone.hour = hour;
    ZoneSlots.DAY.set(zone.zoneAgent.record, day);
    ZoneSlots.HOUR.set(zone.zoneAgent.record, Raw.ofReal(hour));
    guard.release();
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
    return inbox.common;
  }

  @Override
  public FlightRecorder recorder() {
    return recorder;
  }

  @Override
  public Stats stats() {
    return stats;
  }

  @Override
  public void addListener(Listener listener) {
    guard.acquire();
    try {
      listeners.add(requireNonNull(listener));
    } finally {
      guard.release();
    }
  }

  @Override
  public void removeListener(Listener listener) {
    guard.acquire();
    try {
      listeners.remove(listener);
    } finally {
      guard.release();
    }
  }

  @Override
  public byte[] save() {
    return guard.atBoundary("save", snapshots::engine);
  }

  @Override
  public void save(Path file) {
    AtomicFile.write(file, save());
  }

  @Override
  public LoadReport load(byte[] snapshot) {
    return guard.changeAtBoundary(
        "load",
        () -> {
          LoadReport report = loader.load(snapshot);
          recorder.afterLoad();
          return report;
        });
  }

  @Override
  public long digest() {
    return guard.atBoundary("digest", snapshots::digest);
  }

  @Override
  public Imported importAgent(byte[] exported, LongUnaryOperator entities, Duration away) {
    return guard.changeAtBoundary(
        "importAgent", () -> importer.importAgent(exported, entities, away, handles::handleOf));
  }

  @Override
  public ExportedBatch exportAgents(List<Long> entities, int maxBytes) {
    return guard.atBoundary("exportAgents", () -> snapshots.batch(entities, maxBytes));
  }

  @Override
  public ImportedBatch importAgents(byte[] batch, LongUnaryOperator entities, Duration away) {
    return guard.changeAtBoundary(
        "importAgents", () -> importer.importBatch(batch, entities, away, handles::handleOf));
  }

  @Override
  public PreparedReload prepareReload(Profiles profiles) {
    return new PreparedProfiles(new CompiledProfiles(domains, profiles));
  }

  @Override
  public void reload(Profiles profiles) {
    reload(prepareReload(profiles));
  }

  @Override
  public void reload(PreparedReload prepared) {
    guard.enterAtBoundary("reload");
    try {
      migration.applyRequests();
      migration.reload(((PreparedProfiles) prepared).profiles());
    } catch (VirtualMachineError error) {
      throw guard.brokenBy(error);
    } finally {
      guard.exit();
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
    return lenses.get();
  }

  @Override
  public List<String> warnings() {
    return Stream.concat(zone.builderWarnings.stream(), zone.profiles.warnings.stream()).toList();
  }

  @Override
  public <T> List<T> contributions(Service<T> kind) {
    return zone.profiles.domains.contributions(kind);
  }
}
