package dev.bestir.sandbox.cheats;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import dev.bestir.combat.Control;
import dev.bestir.combat.Fights;
import dev.bestir.creatures.Creatures;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.sandbox.Domains;
import dev.bestir.sandbox.dungeon.Dungeon;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.grid.GridTown;
import dev.bestir.world.Combat;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import dev.bestir.world.grid.GridWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Random cheats against every shipped fighter. {@code -Dbestir.seeds=N} plays more of them. */
class CheatingPlayersTest {
  private static final int SEEDS = Integer.getInteger("bestir.seeds", 10);
  private static final int TICKS = 2_400;
  private static final int TICKS_TO_ANSWER = 100;
  private static final Set<Control> HELD = Set.of(Control.STUN, Control.ROOT, Control.SILENCE);
  private static final Set<String> ANSWERS =
      Set.of(
          "Fight", "KillAttacker", "KillEnemy", "Defend", "Flee", "AvoidHarm", "Evade", "Helpless");

  private static final EngineBuilder BUILDER =
      Domains.builder()
          .profiles(
              Creatures.profiles()
                  .and(Townsfolk.profiles())
                  .and(Profiles.onClasspath(Dungeon.class, "profiles")))
          .strict();

  @ParameterizedTest
  @CsvSource({
    "aggressive_melee, 40",
    "passive_day_active, 40",
    "passive_wanderer, 40",
    "guard, 80",
    "hunter, 80",
    "bone_king, 40",
    "gnoll_archer, 40",
    "gnoll_brute, 40",
    "gnoll_shaman, 40",
    "legionary, 40",
    "skeleton, 40"
  })
  void itAnswersEveryHurtWithin5SecondsAndKeepsToItsLeash(String archetype, int leash) {
    for (int seed = 0; seed < SEEDS; seed++) {
      new Bout(archetype, leash, 31L * archetype.hashCode() + seed).play();
    }
  }

  private static final class Bout implements Combat {
    private final long seed;
    private final GridWorld world;
    private final Engine engine;
    private final Fights fights;
    private final Agent mob;
    private final List<Cheater> cheaters = new ArrayList<>();
    private final Pose pose = new Pose();

    /** The leash, and however far the mob has walked outwards on business of its own. */
    private double allowed;

    private double fromStart;
    private boolean struck;

    /** How long the oldest hurt has gone unanswered, or -1, and where the mob then was. */
    private int waiting = -1;

    private long hurtAt;

    Bout(String archetype, int leash, long seed) {
      this.seed = seed;
      SplittableRandom random = new SplittableRandom(seed);
      Cheater.Yard yard = Cheater.Yard.random(random);
      world = new GridWorld(yard.terrain());
      GridTown town = new GridTown(world, ofSeconds(50));
      engine =
          BUILDER
              .host(world)
              .host(town)
              .service(Combat.SERVICE, this)
              .detail(world.detail())
              .seed(seed)
              .build();
      world.connect(engine);
      town.connect(engine);
      engine.setCalendar(0, random.nextInt(24));
      fights = Fights.of(engine);
      mob = world.spawnAgent(archetype, Cheater.CENTRE, 1, Cheater.CENTRE);
      town.addPerson(mob.entity(), town.addVillage(), archetype);
      world.damage(mob.entity(), random.nextInt(4) == 0 ? 70 : 0, Key.NONE);
      for (int left = random.nextInt(1, 4); left > 0; left--) {
        cheaters.add(new Cheater(world, fights, yard, random, mob.entity()));
      }
      allowed = leash + 1;
    }

    void play() {
      for (int tick = 0; tick < TICKS; tick++) {
        for (Cheater cheater : cheaters) {
          if (tick >= 20 && cheater.play() && waiting < 0) {
            waiting = 0;
            hurtAt = place();
            struck = false;
          }
        }
        engine.tick(ofMillis(50));
        boolean answering = mob.goal() != null && ANSWERS.contains(mob.goal());
        checkAnswer(answering);
        checkLeash(answering);
      }
    }

    /** A goal is not enough: the mob must have struck or moved, or be casting or evading. */
    private void checkAnswer(boolean answering) {
      long entity = mob.entity();
      // An answer is cut short by a player who vanishes.
      boolean cutShort = answering && cheaters.stream().anyMatch(Cheater::isLeaving);
      if (struck
          || cutShort
          || fights.isCasting(entity)
          || fights.isEvading(entity)
          || (answering && Places.distance(hurtAt, place()) >= 1)) {
        waiting = -1;
      } else if (waiting >= 0
          && HELD.stream().noneMatch(control -> fights.isUnder(entity, control))) {
        require(++waiting <= TICKS_TO_ANSWER, "no answer");
      }
    }

    private void checkLeash(boolean answering) {
      double now = Places.distance(place(), Places.of(Cheater.CENTRE, 1, Cheater.CENTRE));
      allowed += answering ? 0 : Math.max(0, now - fromStart);
      fromStart = now;
      require(now <= allowed, "beyond its leash");
    }

    private void require(boolean holds, String fault) {
      if (!holds) {
        throw new AssertionError(
            "Seed %d, at %d ms, against %s: %s%n%s"
                .formatted(
                    seed,
                    engine.now(),
                    cheaters.stream().map(Cheater::trick).toList(),
                    fault,
                    mob.explain()));
      }
    }

    private long place() {
      world.locate(mob.entity(), pose);
      return Places.of(pose.x(), pose.y(), pose.z());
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
    public void attack(long attacker, long target, String attack) {
      if (target != attacker) {
        struck = true;
        world.attack(attacker, target, attack);
      }
    }
  }
}
