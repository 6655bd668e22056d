package dev.bestir.bench;

import static java.time.Duration.ofMillis;
import static java.util.Objects.requireNonNull;

import dev.bestir.combat.CombatDomain;
import dev.bestir.combat.Fights;
import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Agent;
import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.Engine;
import dev.bestir.profile.Profiles;
import dev.bestir.sandbox.Domains;
import dev.bestir.sandbox.dungeon.Dungeon;
import dev.bestir.tree.Detail;
import dev.bestir.world.Combat;
import dev.bestir.world.Pose;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import java.time.Duration;
import java.util.Arrays;

/**
 * 200 packs of ten at FULL detail, on open ground. They are either grazers at peace, or the
 * dungeon's gnolls, each pack in an endless fight with four players.
 */
final class FightWorkload implements Combat {
  static final int MOBS = 2_000;

  private static final Duration TICK = ofMillis(50);
  private static final int PACK = 10;
  private static final int PARTY = 4;
  private static final int COLUMNS = 15;
  private static final int SPACING = 64;

  /** Each player hits once a second, and steps aside every 5 s. One heals every 4 s. */
  private static final int TICKS_A_BLOW = 20;

  private final GridWorld world =
      new GridWorld(new FlatTerrain(COLUMNS * SPACING, COLUMNS * SPACING));
  private final Engine engine;
  private final Fights fights;
  private final long[] mobs = new long[MOBS];
  private final long[] players;
  private final Pose pose = new Pose();
  private long ticks;
  private long abilitiesUsed;

  FightWorkload(boolean fighting) {
    engine =
        Domains.builder()
            .profiles(Creatures.profiles().and(Profiles.onClasspath(Dungeon.class, "profiles")))
            .host(world)
            .service(Combat.SERVICE, this)
            .detail(DetailPolicy.always(Detail.FULL))
            .strict()
            .build();
    world.connect(engine);
    world.setHealing("mend", 20);
    fights = Fights.of(engine);
    players = new long[fighting ? MOBS / PACK * PARTY : 0];
    for (int i = 0; i < MOBS; i++) {
      int rank = i % PACK;
      String gnoll = rank < 7 ? "gnoll_brute" : rank < 9 ? "gnoll_archer" : "gnoll_shaman";
      Agent mob =
          world.spawnAgent(
              fighting ? gnoll : "passive_wanderer", x(i / PACK) - 6, 0, z(i / PACK) + rank - 5);
      mob.join(CombatDomain.PACK, i / PACK);
      mobs[i] = mob.entity();
    }
    for (int i = 0; i < players.length; i++) {
      players[i] = world.spawn("party", x(i / PARTY) + i % PARTY * 2, 0, z(i / PARTY));
      world.setToughness(players[i], 1e6);
    }
  }

  void tick() {
    for (int i = (int) (ticks % TICKS_A_BLOW); i < players.length; i += TICKS_A_BLOW) {
      play(i, ticks / TICKS_A_BLOW + i / PARTY);
    }
    ticks++;
    engine.tick(TICK);
  }

  /** The first of each party is its tank, whose blows are worth the most threat. */
  private void play(int index, long round) {
    int party = index / PARTY;
    long player = players[index];
    long mob = mobs[party * PACK + (int) ((round + 3L * index) % PACK)];
    fights.reportHit(mob, player, index % PARTY == 0 ? 300 : 100);
    world.damage(mob, world.health(mob) > 50 ? 2 : 0, player);
    if (index % PARTY == PARTY - 1 && round % 4 == 0) {
      fights.reportHeal(players[party * PARTY], player, 100);
    }
    if (round % 5 == 0 && world.locate(player, pose)) {
      world.move(player, pose.x(), 0, z(party) + round % 2);
    }
  }

  long abilitiesUsed() {
    return abilitiesUsed;
  }

  /** Throws unless every mob is at what this workload says, so that no idler flatters a figure. */
  void check() {
    long fighting =
        Arrays.stream(mobs)
            .filter(mob -> "Fight".equals(requireNonNull(engine.agent(mob)).goal()))
            .count();
    if (fighting != (players.length > 0 ? MOBS : 0)
        || abilitiesUsed < fighting * engine.now() / 3_000) {
      throw new IllegalStateException(
          fighting
              + " are fighting, and have used "
              + abilitiesUsed
              + " abilities in "
              + engine.now()
              + " ms");
    }
  }

  @Override
  public double health(long entity) {
    return world.health(entity);
  }

  @Override
  public String faction(long entity) {
    return world.faction(entity);
  }

  @Override
  public boolean isHostile(long entity, long other) {
    return world.isHostile(entity, other);
  }

  @Override
  public void attack(long attacker, long target, String attack) {
    abilitiesUsed++;
    world.attack(attacker, target, attack);
  }

  private static double x(int pack) {
    return (pack % COLUMNS + 0.5) * SPACING;
  }

  private static double z(int pack) {
    int row = pack / COLUMNS;
    return (row + 0.5) * SPACING;
  }
}
