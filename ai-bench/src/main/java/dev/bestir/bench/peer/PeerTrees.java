package dev.bestir.bench.peer;

import com.badlogic.gdx.ai.btree.Task;
import com.badlogic.gdx.ai.btree.branch.DynamicGuardSelector;
import com.badlogic.gdx.ai.btree.branch.Sequence;
import dev.bestir.bench.peer.PeerCreature.Goal;
import dev.bestir.bench.peer.PeerLeaves.Check;
import dev.bestir.bench.peer.PeerLeaves.Go;
import dev.bestir.bench.peer.PeerLeaves.Until;
import dev.bestir.tree.Detail;
import java.util.function.Predicate;

/**
 * Builds the creatures' goals as gdx-ai trees, with only the branches that a species needs. The
 * leaves' code is shared by all trees.
 */
final class PeerTrees {
  private static final double NEAR = 1.5;
  private static final double STRAY_MARGIN = 4;
  private static final long MEAL_MILLIS = 10_000;
  private static final long LOOK_ROUND_MILLIS = 3_000;

  private final PeerScheduler scheduler;
  private final PeerMovement movement;
  private final Predicate<PeerCreature> dash;
  private final Predicate<PeerCreature> wantsToFight;
  private final Predicate<PeerCreature> beginFight;
  private final Predicate<PeerCreature> fight;
  private final Predicate<PeerCreature> goToAnchor;
  private final Predicate<PeerCreature> goToPasture;
  private final Predicate<PeerCreature> eat;
  private final Predicate<PeerCreature> goHome;
  private final Predicate<PeerCreature> sleep;
  private final Predicate<PeerCreature> wantsToInvestigate = this::wantsToInvestigate;
  private final Predicate<PeerCreature> goToNoise;
  private final Predicate<PeerCreature> lookRound;
  private final Predicate<PeerCreature> idle = this::idle;
  private final Predicate<PeerCreature> stroll;

  /** One goal's steps. It notes that it is running, and leaves nothing going when it ends. */
  private final class Branch extends Sequence<PeerCreature> {
    private final Goal goal;

    Branch(Goal goal) {
      this.goal = goal;
    }

    @Override
    public void start() {
      super.start();
      getObject().goal = goal;
      getObject().busyUntil = 0;
    }

    @Override
    public void end() {
      PeerCreature creature = getObject();
      // Wandering goes on until something breaks it off.
      creature.goal = goal == Goal.WANDER ? goal : null;
      creature.asleep = false;
      creature.evading &= goal != Goal.EVADE;
      movement.stop(creature);
    }

    Branch when(Predicate<PeerCreature> guard) {
      setGuard(new Check(guard));
      return this;
    }

    Branch then(Task<PeerCreature> step) {
      addChild(step);
      return this;
    }
  }

  PeerTrees(PeerScheduler scheduler, PeerMovement movement, PeerFights fights, PeerNeeds needs) {
    this.scheduler = scheduler;
    this.movement = movement;
    dash = fights::dash;
    wantsToFight = fights::wantsToFight;
    beginFight = fights::begin;
    fight = fights::fight;
    goToAnchor = b -> movement.go(b, b.anchorX, b.anchorZ, PeerMovement.RUNNING, 0.5);
    goToPasture = b -> movement.go(b, b.pastureX, b.pastureZ, 1, 0);
    eat = b -> hasSpent(b, MEAL_MILLIS) && needs.finishMeal(b);
    goHome = b -> movement.go(b, b.homeX, b.homeZ, 1, NEAR);
    sleep = needs::sleep;
    goToNoise = b -> movement.go(b, b.noiseX, b.noiseZ, 1, NEAR);
    lookRound = b -> hasSpent(b, LOOK_ROUND_MILLIS);
    stroll = needs::stroll;
  }

  void build(PeerCreature creature) {
    PeerSpecies species = creature.species;
    Task<PeerCreature> root = new DynamicGuardSelector<>();
    if (species.fleesAt > 0) {
      root.addChild(
          new Branch(Goal.FLEE).when(b -> b.threatened && b.isAfraid()).then(new Go(dash)));
    }
    if (!species.attacks.isEmpty()) {
      root.addChild(new Branch(Goal.EVADE).when(b -> b.evading).then(new Go(goToAnchor)));
      root.addChild(
          new Branch(Goal.FIGHT)
              .when(wantsToFight)
              .then(new Check(beginFight))
              .then(new Until(fight)));
    }
    if (species.grazes) {
      root.addChild(
          new Branch(Goal.EAT)
              .when(b -> b.knowsPasture)
              .then(new Go(goToPasture))
              .then(new Until(eat)));
    }
    root.addChild(
        new Branch(Goal.SLEEP).when(b -> b.sleepy).then(new Go(goHome)).then(new Until(sleep)));
    root.addChild(new Branch(Goal.RETURN_HOME).when(PeerTrees::hasStrayed).then(new Go(goHome)));
    root.addChild(
        new Branch(Goal.INVESTIGATE)
            .when(wantsToInvestigate)
            .then(new Go(goToNoise))
            .then(new Until(lookRound)));
    root.addChild(
        new Branch(Goal.WANDER)
            .then(new Until(idle))
            .then(new Go(stroll))
            .then(new Check(PeerTrees::spendRestlessness)));
    creature.tree.addChild(root);
    creature.tree.setObject(creature);
  }

  private static boolean hasStrayed(PeerCreature creature) {
    return creature.goal == Goal.RETURN_HOME
        || (creature.goal != Goal.INVESTIGATE
            && creature.distanceTo(creature.homeX, creature.homeZ)
                > creature.species.wanderRadius + STRAY_MARGIN);
  }

  /** Only a curious creature breaks off its wandering for a noise. */
  private boolean wantsToInvestigate(PeerCreature creature) {
    return creature.goal == Goal.INVESTIGATE
        || (scheduler.now < creature.noiseUntil
            && scheduler.now >= creature.noiseFrom
            && (creature.curious || creature.goal != Goal.WANDER));
  }

  private boolean idle(PeerCreature creature) {
    return hasSpent(
        creature, (long) (1000 * (creature.species.restlessAt - creature.restlessness)));
  }

  private static boolean spendRestlessness(PeerCreature creature) {
    creature.restlessness = 0;
    return true;
  }

  /** Below FULL a wait ends with a turn of its own, so that life is no slower there. */
  private boolean hasSpent(PeerCreature creature, long millis) {
    if (creature.busyUntil == 0) {
      creature.busyUntil = scheduler.now + Math.max(0, millis);
    }
    if (scheduler.now >= creature.busyUntil) {
      return true;
    }
    if (creature.detail != Detail.FULL) {
      scheduler.wakeAt(creature, creature.busyUntil);
    }
    return false;
  }
}
