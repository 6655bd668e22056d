package dev.bestir.engine.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Engine;
import dev.bestir.profile.Profiles;
import dev.bestir.profile.SetupException;
import dev.bestir.tree.Reason;
import dev.bestir.tree.internal.Program;
import dev.bestir.tree.internal.Slot;
import dev.bestir.tree.internal.TableDef;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.slf4j.LoggerFactory;

/**
 * Moves agents to other archetypes, for a reload or on request. What must be cancelled is cancelled
 * under the old one, and then the record is copied by name. It replaces the record's array, and so
 * waits for a tick boundary.
 */
final class Recasting {
  private final Realm realm;
  private final ArrayDeque<Request> requests = new ArrayDeque<>();

  private record Request(Mind mind, String archetype) {}

  Recasting(Realm realm) {
    this.realm = realm;
  }

  void request(Mind mind, String identifier) {
    if (realm.blueprint.archetype(identifier) != mind.archetype) {
      realm.lifecycle.doom(mind, Reason.ARCHETYPE_CHANGED);
    }
    requests.add(new Request(mind, identifier));
  }

  /** Carries out what was asked for. Only at a tick boundary. */
  void settle() {
    realm.lifecycle.settle();
    for (Request next = requests.poll(); next != null; next = requests.poll()) {
      recast(next.mind, realm.blueprint.archetype(next.archetype), false);
    }
  }

  void reload(Profiles profiles) {
    Blueprint next = new Blueprint(realm.blueprint.foundation, profiles);
    next.requireServices(realm, false);
    List<Mind> minds =
        IntStream.range(0, realm.roster.end())
            .mapToObj(realm.roster::orNull)
            .filter(Objects::nonNull)
            .toList();
    requireProfiles(minds, next);
    next.warnings.stream()
        .filter(warning -> !realm.blueprint.warnings.contains(warning))
        .forEach(LoggerFactory.getLogger(Engine.class)::warn);
    realm.blueprint = next;
    minds.forEach(mind -> recast(mind, next.archetype(mind.archetype.identifier), true));
  }

  private static void requireProfiles(List<Mind> minds, Blueprint next) {
    Map<String, Integer> orphans = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    minds.forEach(mind -> orphans.merge(mind.archetype.identifier, 1, Integer::sum));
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

  private void recast(Mind mind, Archetype to, boolean mayKeepPlan) {
    Archetype from = mind.archetype;
    if (mind.index < 0 || from == to) {
      return;
    }
    Drives.integrate(realm.graves.cleared(mind), realm.now);
    boolean sameDomains = from.domains.equals(to.domains);
    boolean keepsPlan = mayKeepPlan && sameDomains && canGoOn(mind, to);
    if (!keepsPlan) {
      realm.lifecycle.doom(mind, Reason.ARCHETYPE_CHANGED);
    }
    realm.lifecycle.settle();
    if (mind.index < 0) {
      return;
    }
    if (sameDomains) {
      mind.become(to, Arrays.copyOf(mind.words, to.template.length));
    } else {
      changeDomains(mind, to);
    }
    takeEffect(mind);
    if (!keepsPlan) {
      mind.wake();
    }
    realm.lifecycle.settle();
  }

  private static boolean canGoOn(Mind mind, Archetype to) {
    if (!Mending.planFits(mind, to)) {
      return false;
    }
    Action action = mind.running();
    Program next = action == null ? null : requireNonNull(to.action(action.symbol)).program;
    return action == null
        || (requireNonNull(next).shape == action.program.shape
            && next.layout.slots().equals(action.program.layout.slots()));
  }

  private void changeDomains(Mind mind, Archetype to) {
    Archetype from = mind.archetype;
    realm.lifecycle.run(mind, without(from.onDetach, to.onDetach));
    for (GroupKind.Membership membership : from.record.memberships) {
      if (Arrays.stream(to.record.memberships)
          .noneMatch(kept -> kept.kind() == membership.kind())) {
        realm.groups.strikeOff(mind, membership);
      }
    }
    mind.become(to, copyByName(realm.graves.cleared(mind), to));
    // Its new senses have to look before it thinks.
    MindSlots.LOOKED.clear(mind.words);
    for (Archetype.Drive drive : to.drives) {
      if (Arrays.stream(from.drives).noneMatch(had -> had.symbol() == drive.symbol())) {
        Drives.start(mind, drive);
      }
    }
    realm.lifecycle.run(mind, without(to.onAttach, from.onAttach));
  }

  /** Both archetypes have one foundation, so equal names mean equal types and symbols. */
  private long[] copyByName(Mind mind, Archetype to) {
    long[] words = to.template.clone();
    Map<String, Slot> slots = new HashMap<>();
    to.record.layout.slots().forEach(slot -> slots.put(slot.name(), slot));
    for (Slot old : mind.archetype.record.layout.slots()) {
      Slot slot = slots.get(old.name());
      if (slot != null) {
        slot.set(words, old.get(mind.words));
      } else if (old.table() != null) {
        TableDef.free(realm.arena, old, mind.words);
      }
    }
    return words;
  }

  private void takeEffect(Mind mind) {
    Action action = mind.action();
    mind.program = action == null ? null : action.program;
    Blackboard.bumpVersion(mind.words);
    // What had no plan may have one now.
    for (int row = Shelf.ROWS.size(mind) - 1; row >= 0; row--) {
      if (Shelf.why(mind, row).compareTo(Shelf.Why.SEARCH_LIMIT) <= 0) {
        Shelf.ROWS.remove(mind, row);
      }
    }
    if (action != null) {
      // What a dozing leaf worked out from the old profile no longer holds.
      mind.stir();
    }
    realm.tiers.raise(mind, realm.tiers.lowestAllowed(mind));
    realm.schedule.update(mind);
    if (realm.orders.endIfUnfit(mind)) {
      mind.wake();
      realm.events.orderEnded(mind, realm.orders.number(mind), Reason.ARCHETYPE_CHANGED);
    }
  }

  private static <T> List<T> without(List<T> items, List<T> others) {
    return items.stream().filter(item -> !others.contains(item)).toList();
  }
}
