package dev.bestir.sandbox.cheats;

import dev.bestir.combat.Control;
import dev.bestir.combat.Fights;
import dev.bestir.fact.Key;
import dev.bestir.world.Pose;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.Terrain;
import dev.bestir.world.route.VoxelTerrain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;

/** A player who plays one trick after another on a mob, in a yard with ledges, pens and walls. */
final class Cheater {
  static final int SIZE = 240;
  static final double CENTRE = SIZE / 2.0 + 0.5;

  private static final double BOW_RANGE = 16;
  private static final double STRIDE = 0.25;

  enum Trick {
    KITE,
    LEAD_AWAY,
    LEDGE,
    PEN,
    LEDGE_HOPPING,
    TELEPORT,
    OPPOSITE_SIDES,
    LOG_OUT,
    POISON,
    SNIPE,
    CONTROL,
    MELEE,
    STAND_BY
  }

  private final GridWorld world;
  private final Fights fights;
  private final Yard yard;
  private final SplittableRandom random;
  private final long mob;
  private final boolean reports;
  private final Pose own = new Pose();
  private final Pose other = new Pose();
  private long player = Key.NONE;
  private Trick trick = Trick.MELEE;
  private int ticksLeft;
  private int ticksBetweenShots;
  private double angle;

  /** The ground is at y = 1. Each ledge and pen is given by the point where a player stands. */
  record Yard(VoxelTerrain terrain, List<double[]> ledges, List<double[]> pens) {
    static Yard random(SplittableRandom random) {
      Yard yard = new Yard(new VoxelTerrain(SIZE, 8, SIZE), new ArrayList<>(), new ArrayList<>());
      yard.terrain.fill(0, 0, 0, SIZE - 1, 0, SIZE - 1, Terrain.SOLID);
      for (int x = 61; x < 180; x += 12) {
        for (int z = 61; z < 180; z += 12) {
          yard.build(x + random.nextInt(3), z + random.nextInt(3), random.nextInt(5));
        }
      }
      return yard;
    }

    private void build(int x, int z, int kind) {
      if (kind == 0) {
        terrain.fill(x + 3, 1, z + 3, x + 3, 3, z + 3, Terrain.SOLID);
        ledges.add(new double[] {x + 3.5, 4, z + 3.5});
      } else if (kind == 1) {
        terrain.fill(x + 1, 1, z + 1, x + 7, 3, z + 7, Terrain.BARRIER);
        terrain.fill(x + 4, 1, z + 4, x + 4, 3, z + 4, Terrain.OPEN);
        pens.add(new double[] {x + 4.5, 1, z + 4.5});
      } else if (kind == 2) {
        terrain.fill(x + 1, 1, z + 1, x + 8, 3, z + 1, Terrain.SOLID);
        terrain.fill(x + 1, 1, z + 1, x + 1, 3, z + 8, Terrain.SOLID);
      }
    }
  }

  Cheater(GridWorld world, Fights fights, Yard yard, SplittableRandom random, long mob) {
    this.world = world;
    this.fights = fights;
    this.yard = yard;
    this.random = random;
    this.mob = mob;
    reports = random.nextBoolean();
  }

  /** Plays one tick, and returns whether that hurt the mob. */
  boolean play() {
    world.locate(mob, other);
    if (ticksLeft-- == 0) {
      begin();
    }
    world.locate(player, own);
    move();
    if (trick == Trick.STAND_BY || ticksLeft % ticksBetweenShots != 0) {
      return false;
    }
    if (trick == Trick.LOG_OUT || trick == Trick.POISON) {
      world.damage(mob, 0.05, Key.NONE);
      return true;
    }
    if (trick != Trick.SNIPE && gap() > BOW_RANGE) {
      return false;
    }
    if (trick == Trick.CONTROL) {
      fights.control(
          mob,
          Control.values()[random.nextInt(Control.values().length)],
          player,
          random.nextInt(3000));
    }
    if (reports) {
      fights.reportHit(mob, player, random.nextInt(100));
    }
    world.damage(mob, random.nextDouble(0.01, 0.1), player);
    return true;
  }

  /** Returns whether it is about to log out or teleport, to begin its next trick. */
  boolean isLeaving() {
    return ticksLeft == 0;
  }

  Trick trick() {
    return trick;
  }

  private void begin() {
    trick = Trick.values()[random.nextInt(Trick.values().length)];
    ticksLeft = random.nextInt(60, 500);
    ticksBetweenShots = random.nextInt(10, 60);
    angle = random.nextDouble(2 * Math.PI);
    if (trick == Trick.STAND_BY) {
      // The mob has no grudge against a newcomer.
      world.remove(player);
    }
    if (!world.contains(player)) {
      player = world.spawn("players", CENTRE, 1, CENTRE);
      world.setToughness(player, 1e6);
      world.setObserver(player, true);
    }
    switch (trick) {
      case LEDGE -> perch(yard.ledges);
      case PEN -> perch(yard.pens);
      case LOG_OUT -> world.remove(player);
      case SNIPE -> standOff(52);
      default -> standOff(random.nextDouble(2, 12));
    }
  }

  private void move() {
    switch (trick) {
      case KITE -> {
        angle += gap() < 7 ? 0.04 : 0;
        standOff(7);
      }
      case LEAD_AWAY -> standOff(4);
      case LEDGE_HOPPING -> {
        if (ticksLeft % 50 == 0) {
          standOff(5);
        } else if (ticksLeft % 50 == 35) {
          perch(yard.ledges);
        }
      }
      case TELEPORT, OPPOSITE_SIDES -> {
        if (ticksLeft % 30 == 0) {
          angle += trick == Trick.TELEPORT ? random.nextDouble(2 * Math.PI) : Math.PI;
          standOff(random.nextDouble(8, 15));
        }
      }
      case MELEE, CONTROL, STAND_BY -> {
        if (gap() > 1.2) {
          standAt(
              own.x() + STRIDE * (other.x() - own.x()) / gap(),
              own.z() + STRIDE * (other.z() - own.z()) / gap());
        }
      }
      default -> {}
    }
  }

  private void perch(List<double[]> spots) {
    double[] nearest =
        Collections.min(
            spots,
            Comparator.comparingDouble(
                spot -> Math.hypot(spot[0] - other.x(), spot[2] - other.z())));
    world.move(player, nearest[0], nearest[1], nearest[2]);
  }

  private void standOff(double distance) {
    standAt(
        other.x() + distance * StrictMath.cos(angle), other.z() + distance * StrictMath.sin(angle));
  }

  private void standAt(double x, double z) {
    if (Math.min(x, z) >= 0
        && Math.max(x, z) < SIZE
        && yard.terrain.cell((int) x, 1, (int) z) >= Terrain.OPEN) {
      world.move(player, x, 1, z);
    }
  }

  private double gap() {
    return Math.hypot(own.x() - other.x(), own.z() - other.z());
  }
}
