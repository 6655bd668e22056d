package dev.bestir.sandbox.dungeon;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestir.combat.CombatDomain;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.profile.Profiles;
import dev.bestir.sandbox.UnusableInputException;
import dev.bestir.sandbox.dungeon.DungeonLayout.Placement;
import dev.bestir.sandbox.run.ArchetypeKind;
import dev.bestir.sandbox.run.Clock;
import dev.bestir.sandbox.run.Saved;
import dev.bestir.sandbox.run.Scenario;
import dev.bestir.sandbox.run.Setup;
import dev.bestir.tree.Context;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.movement.Formations;
import dev.bestir.world.movement.SpawnDomain;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A patrol, a pack, a squad, an escort and a boss, against a scripted party. Some time after the
 * party has won or died, the dungeon is reset and a new one enters.
 */
public final class Dungeon implements Scenario {
  private static final Profiles PROFILES = Profiles.onClasspath(Dungeon.class, "profiles");
  private static final long RESET_MILLIS = 20_000;

  private final Profiles added;
  private final DungeonHost host;
  private final Party party;
  private final PartyScript script;
  private final Map<String, Long> deaths = new HashMap<>();

  private Dungeon(Setup setup, GridWorld world) {
    added = lacksTheLayoutsMobs(setup) ? PROFILES : Profiles.none();
    host = new DungeonHost(setup.builder(world, PROFILES).profiles(added), world);
    party = new Party(host, setup.seed());
    script = new PartyScript(host, party);
  }

  /** A folder with some of them is an edited copy, where a missing one is a mistake. */
  private static boolean lacksTheLayoutsMobs(Setup setup) {
    return setup.profiles() != null
        && setup.domains().get().profiles(setup.profiles()).validate().keySet().stream()
            .noneMatch(DungeonCast::isInLayout);
  }

  /** Starts with the party at the entrance. */
  public static Scenario start(Setup setup) {
    if (setup.agents().isPresent() || setup.players().isPresent() || setup.map() != null) {
      throw new UnusableInputException(
          "dungeon has its own mobs, party and map: leave out --agents, --players and --map");
    }
    Dungeon dungeon = new Dungeon(setup, new GridWorld(DungeonLayout.terrain()));
    dungeon.populate();
    return dungeon;
  }

  /** Goes on from a save. */
  public static Scenario restore(Setup setup, Saved saved) {
    Dungeon dungeon = new Dungeon(setup, GridWorld.restore(saved.world()));
    dungeon.engine().load(saved.engine());
    try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(saved.own()))) {
      dungeon.host.roster.read(in);
      dungeon.party.read(in);
      dungeon.script.read(in);
    } catch (IOException e) {
      throw new IllegalArgumentException("the dungeon's own state is cut short", e);
    }
    return dungeon;
  }

  @Override
  public GridWorld world() {
    return host.world;
  }

  @Override
  public Engine engine() {
    return host.engine;
  }

  @Override
  public void step(long nanos) {
    if (script.isOver() && script.millisInStage() >= RESET_MILLIS) {
      host.roster.all().forEach(entry -> host.world.remove(entry.entity()));
      host.roster.clear();
      populate();
    }
    script.step(nanos);
    Clock.tick(host.engine, nanos);
    host.roster.all().forEach(this::removeIfDead);
    host.engine.drain();
  }

  @Override
  public List<String> leftOut() {
    return DungeonCast.leftOut(host.engine);
  }

  @Override
  public Profiles addedProfiles() {
    return added;
  }

  @Override
  public boolean hasEnding() {
    return true;
  }

  @Override
  public boolean isOver() {
    return script.isOver();
  }

  @Override
  public void narrate(Consumer<String> lines) {
    host.log.setReader(lines);
  }

  @Override
  public byte[] save() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      host.roster.write(out);
      party.write(out);
      script.write(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  @Override
  public long deaths(String archetype) {
    return deaths.getOrDefault(archetype, 0L);
  }

  @Override
  public void report(PrintWriter out) {
    out.println();
    out.println("party   " + outcome().replace('_', ' ') + ": " + party.condition());
  }

  @Override
  public void report(ObjectNode document) {
    host.log.writeTo(document.putObject("dungeon").put("outcome", outcome()).putArray("log"));
  }

  private String outcome() {
    return switch (script.stage()) {
      case CLEARED -> "cleared";
      case WIPED -> "wiped";
      default -> "under_way";
    };
  }

  private void populate() {
    Map<String, Long> packs = new HashMap<>();
    for (Placement row : DungeonCast.placements(host.engine)) {
      try {
        place(row, packs);
      } catch (IllegalArgumentException | IllegalStateException e) {
        throw new UnusableInputException(
            "the dungeon can't place %s at %s: %s"
                .formatted(row.archetype(), row.spawn(), e.getMessage()));
      }
    }
    party.enter();
    script.restart();
  }

  private void place(Placement row, Map<String, Long> packs) {
    Agent mob = host.world.spawnAgent(row.archetype(), row.x() + 0.5, 0, row.z() + 0.5);
    Context context = requireNonNull(host.engine.context().other(mob.entity()));
    if (ArchetypeKind.uses(host.engine, row.archetype(), "spawns")) {
      SpawnDomain.assign(context, row.spawn());
    }
    long pack = packs.computeIfAbsent(row.spawn(), spawn -> mob.entity());
    mob.join(CombatDomain.PACK, pack);
    if (host.engine.profile(row.archetype()).containsKey("formation")) {
      mob.join(Formations.GROUP, pack);
    }
    host.world.face(mob.entity(), -1, 0);
    long alike =
        DungeonLayout.PLACEMENTS.stream()
            .filter(other -> other.archetype().equals(row.archetype()))
            .count();
    host.enrol(mob.entity(), row.archetype(), alike <= 1, false);
  }

  /** A dead player's body stays, as an observer, until the reset. */
  private void removeIfDead(Roster.Entry entry) {
    if (host.health(entry.entity()) <= 0 && host.engine.agent(entry.entity()) != null) {
      deaths.merge(entry.kind(), 1L, Long::sum);
      host.world.remove(entry.entity());
    }
  }
}
