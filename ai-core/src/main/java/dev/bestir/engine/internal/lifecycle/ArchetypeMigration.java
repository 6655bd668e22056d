package dev.bestir.engine.internal.lifecycle;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.bestir.engine.Engine;
import dev.bestir.engine.internal.model.AgentSlots;
import dev.bestir.engine.internal.model.Archetype;
import dev.bestir.engine.internal.model.CompiledAction;
import dev.bestir.engine.internal.model.CompiledProfiles;
import dev.bestir.engine.internal.model.GroupKind;
import dev.bestir.engine.internal.schedule.Scheduler;
import dev.bestir.engine.internal.schedule.TierManager;
import dev.bestir.engine.internal.state.ActionBackoff;
import dev.bestir.engine.internal.state.AgentOrders;
import dev.bestir.engine.internal.state.AgentRegistry;
import dev.bestir.engine.internal.state.AgentState;
import dev.bestir.engine.internal.state.BackoffRows;
import dev.bestir.engine.internal.state.Blackboard;
import dev.bestir.engine.internal.state.DecisionCause;
import dev.bestir.engine.internal.state.DriveIntegrator;
import dev.bestir.engine.internal.state.EntityTombstones;
import dev.bestir.engine.internal.state.GoalBackoff;
import dev.bestir.engine.internal.state.GroupRegistry;
import dev.bestir.engine.internal.state.PendingCancels;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.profile.SetupException;
import dev.bestir.tree.Reason;
import dev.bestir.tree.internal.runtime.CompiledTree;
import dev.bestir.tree.internal.store.Slot;
import dev.bestir.tree.internal.store.TableDef;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.slf4j.LoggerFactory;

/**
 * Moves agents to other archetypes, for a reload or on request. What must be cancelled is cancelled
 * under the old one, and then the record is copied by name. It replaces the record's array, and so
 * waits for a tick boundary.
 */
public final class ArchetypeMigration {
  private final ZoneState zone;
  private final AgentRegistry registry;
  private final EntityTombstones tombstones;
  private final GroupRegistry groups;
  private final PendingCancels cancels;
  private final Scheduler scheduler;
  private final TierManager tiers;
  private final AgentLifecycle lifecycle;
  private final ListenerDispatch events;
  private final ReentryLimit reentry;
  private final ArrayDeque<Request> requests = new ArrayDeque<>();

  private record Request(AgentState agent, String archetype) {}

  public ArchetypeMigration(
      ZoneState zone,
      AgentRegistry registry,
      EntityTombstones tombstones,
      GroupRegistry groups,
      PendingCancels cancels,
      Scheduler scheduler,
      TierManager tiers,
      AgentLifecycle lifecycle,
      ListenerDispatch events,
      ReentryLimit reentry) {
    this.zone = zone;
    this.registry = registry;
    this.tombstones = tombstones;
    this.groups = groups;
    this.cancels = cancels;
    this.scheduler = scheduler;
    this.tiers = tiers;
    this.lifecycle = lifecycle;
    this.events = events;
    this.reentry = reentry;
  }

  public void request(AgentState agent, String identifier) {
    if (zone.profiles.archetype(identifier) != agent.archetype) {
      cancels.request(agent, Reason.ARCHETYPE_CHANGED);
    }
    requests.add(new Request(agent, identifier));
  }

  /** Applies the pending changes of state, and then of archetype. Only at a tick boundary. */
  public void applyRequests() {
    lifecycle.applyPendingChanges();
    if (requests.isEmpty()) {
      return;
    }
    reentry.openQueue(2 * requests.size());
    try {
      for (Request next = requests.poll(); next != null; next = requests.poll()) {
        reentry.countChange();
        migrate(next.agent, zone.profiles.archetype(next.archetype), false);
      }
    } finally {
      reentry.closeQueue();
    }
  }

  public void reload(CompiledProfiles next) {
    if (next.domains != zone.profiles.domains) {
      throw new IllegalArgumentException(
          "The reload was prepared by an engine that doesn't share this one's compiled domains");
    }
    next.requireServices(zone, false);
    List<AgentState> agents =
        IntStream.range(0, registry.end())
            .mapToObj(registry::orNull)
            .filter(Objects::nonNull)
            .toList();
    Map<Archetype, Long> counts =
        agents.stream().collect(groupingBy(agent -> agent.archetype, counting()));
    requireProfiles(counts, next);
    Set<String> logged = new HashSet<>(zone.profiles.warnings);
    next.warnings.stream()
        .filter(warning -> !logged.contains(warning))
        .forEach(LoggerFactory.getLogger(Engine.class)::warn);
    zone.profiles = next;
    Map<Archetype, Archetype> successors = new HashMap<>();
    for (AgentState agent : agents) {
      migrate(
          agent,
          successors.computeIfAbsent(agent.archetype, old -> next.archetype(old.identifier)),
          true);
    }
  }

  private static void requireProfiles(Map<Archetype, Long> counts, CompiledProfiles next) {
    Map<String, Long> orphans = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    counts.forEach((archetype, count) -> orphans.put(archetype.identifier, count));
    next.archetypes().forEach(archetype -> orphans.remove(archetype.identifier));
    List<SetupException.Problem> problems = new ArrayList<>();
    orphans.forEach(
        (identifier, count) ->
            problems.add(
                SetupException.Problem.of(
                    "There is no profile for the archetype '"
                        + identifier
                        + "', which "
                        + (count == 1 ? "an agent has" : count + " agents have"))));
    if (!problems.isEmpty()) {
      throw new SetupException(problems);
    }
  }

  private void migrate(AgentState agent, Archetype to, boolean mayKeepPlan) {
    Archetype from = agent.archetype;
    if (agent.index < 0 || from == to) {
      return;
    }
    DriveIntegrator.integrate(tombstones.purged(agent), zone.now);
    agent.senseAgain();
    boolean sameDomains = from.domains.equals(to.domains);
    boolean keepsPlan = mayKeepPlan && sameDomains && canGoOn(agent, to);
    if (!keepsPlan) {
      cancels.request(agent, Reason.ARCHETYPE_CHANGED);
    }
    lifecycle.applyPendingChanges();
    if (agent.index < 0) {
      return;
    }
    if (sameDomains) {
      agent.changeArchetype(to, Arrays.copyOf(agent.record, to.template.length));
    } else {
      changeDomains(agent, to);
    }
    if (BackoffRows.ROWS.size(agent) > 0
        && !from.profile.resolved().equals(to.profile.resolved())) {
      ActionBackoff.reconsider(agent);
    }
    takeEffect(agent);
    if (!keepsPlan) {
      agent.wake();
    }
    lifecycle.applyPendingChanges();
  }

  private static boolean canGoOn(AgentState agent, Archetype to) {
    if (!agent.planFits(to)) {
      return false;
    }
    CompiledAction action = agent.runningAction();
    CompiledTree next = action == null ? null : requireNonNull(to.action(action.symbol)).tree;
    return action == null
        || (requireNonNull(next).structureHash == action.tree.structureHash
            && next.layout.slots().equals(action.tree.layout.slots())
            && !ProfileChanges.redefines(
                agent.archetype.profile,
                to.profile,
                (int) AgentSlots.FIELDS_READ.orElse(agent.record, 0)));
  }

  private void changeDomains(AgentState agent, Archetype to) {
    Archetype from = agent.archetype;
    lifecycle.runHooks(agent, without(from.onDetach, to.onDetach));
    for (GroupKind.Membership membership : from.schema.memberships) {
      if (Arrays.stream(to.schema.memberships)
          .noneMatch(kept -> kept.kind() == membership.kind())) {
        groups.removeMember(agent, membership);
      }
    }
    agent.changeArchetype(to, copyByName(tombstones.purged(agent), to));
    // Its new domains may have amended its goals.
    DecisionCause.forgetConditions(agent);
    // Its new senses have to look before it thinks.
    AgentSlots.HAS_SENSED.clear(agent.record);
    for (Archetype.Drive drive : to.drives) {
      if (Arrays.stream(from.drives).noneMatch(had -> had.symbol() == drive.symbol())) {
        DriveIntegrator.start(agent, drive);
      }
    }
    lifecycle.runHooks(agent, without(to.onAttach, from.onAttach));
  }

  /**
   * Both archetypes were compiled from the same domains, so equal names mean equal types and
   * symbols.
   */
  private long[] copyByName(AgentState agent, Archetype to) {
    long[] copy = to.template.clone();
    Map<String, Slot> slots = new HashMap<>();
    to.schema.layout.slots().forEach(slot -> slots.put(slot.name(), slot));
    for (Slot old : agent.archetype.schema.layout.slots()) {
      Slot slot = slots.get(old.name());
      if (slot != null) {
        slot.set(copy, old.get(agent.record));
      } else if (old.table() != null) {
        TableDef.free(zone.arena, old, agent.record);
      }
    }
    return copy;
  }

  private void takeEffect(AgentState agent) {
    CompiledAction action = agent.action();
    agent.tree = action == null ? null : action.tree;
    Blackboard.bumpVersion(agent.record);
    // What had no plan may have one now.
    for (int row = GoalBackoff.ROWS.size(agent) - 1; row >= 0; row--) {
      if (GoalBackoff.cause(agent, row).isFailedSearch()) {
        GoalBackoff.ROWS.remove(agent, row);
      }
    }

    if (action != null) {
      // What a dozing leaf worked out from the old profile no longer holds.
      agent.stir();
    }
    tiers.raise(agent, tiers.lowestAllowed(agent));
    scheduler.update(agent);
    if (AgentOrders.endIfUnfit(agent)) {
      agent.wake();
      events.orderEnded(agent, AgentOrders.number(agent), Reason.ARCHETYPE_CHANGED);
    }
  }

  private static <T> List<T> without(List<T> items, List<T> others) {
    return items.stream().filter(item -> !others.contains(item)).toList();
  }
}
