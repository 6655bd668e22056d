package dev.bestir.engine.saving;

import static dev.bestir.tree.Trees.cooldown;
import static dev.bestir.tree.Trees.guard;
import static dev.bestir.tree.Trees.parallelAll;
import static dev.bestir.tree.Trees.parallelAny;
import static dev.bestir.tree.Trees.randomSelector;
import static dev.bestir.tree.Trees.reactiveSelector;
import static dev.bestir.tree.Trees.retry;
import static dev.bestir.tree.Trees.sequence;
import static dev.bestir.tree.Trees.timeout;
import static dev.bestir.tree.Trees.uninterruptible;
import static dev.bestir.tree.Trees.waitFor;
import static dev.bestir.tree.Trees.waitUntil;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Claim;
import dev.bestir.domain.Curve;
import dev.bestir.domain.Domain;
import dev.bestir.domain.Memory;
import dev.bestir.domain.Rank;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Agent;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Condition;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.EnumKey;
import dev.bestir.fact.Facts;
import dev.bestir.fact.Group;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.plan.Candidates;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Table;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import java.util.List;

/** Two domains for the soak, which use every kind of node and state, and throw when cursed. */
final class Fair {
  /** Which of an agent's pure functions misbehaves. */
  enum Curse {
    NONE,
    SCORE,
    COST,
    NAN_COST,
    CANDIDATES,
    CAPACITY,
    CONDITION,
    RATE
  }

  /** The message of what the soak throws on purpose. */
  static final String PLANTED = "planted";

  static final int STALLS = 4;
  static final int STALL_ROOM = 2;
  static final int THROWABLES = 5;
  static final Group TROUPE = Group.of("troupe");
  static final IntKey SERIAL = Key.ofInt("serial").initially(0);
  static final EnumKey<Curse> CURSE = Key.ofEnum("curse", Curse.class).initially(Curse.NONE);
  static final EntityKey FOE = Key.ofEntity("foe").expiresAfter(ofSeconds(3)).urgent();
  static final BoolKey RAIN = Key.ofBool("rain").initially(false).sharedByZone();
  static final Claim STALL =
      Claim.of("stall")
          .withCapacity((context, stall) -> (int) unless(context, Curse.CAPACITY, STALL_ROOM));
  static final Claim PARTNER = Claim.ofEntities("partner");

  private static final RealKey HUNGER = Key.ofReal("hunger").initially(0).between(0, 100);
  private static final RealKey BOREDOM = Key.ofReal("boredom").initially(0).between(0, 100);
  private static final IntKey COINS = Key.ofInt("coins").initially(0).between(0, 9);
  private static final BoolKey OPEN = Key.ofBool("open");
  private static final EntityKey STAR = Key.ofEntity("star").sharedBy(TROUPE);
  private static final IntKey WHICH_STALL = Key.ofInt("which_stall");
  private static final EntityKey WHOM = Key.ofEntity("whom");
  private static final Memory FACES = Memory.ofEntities("faces", 3, ofSeconds(20));
  private static final Cell.OfText JOKE = Cell.ofText("joke").perAgent();
  private static final Cell.OfLong TOKEN = Cell.ofLong("token");
  private static final Cell.OfLong SEEN = Cell.ofEntity("seen");
  private static final Table STEPS = Table.of("steps", 5, SEEN);
  private static final Table LOG = Table.of("log", 8, SEEN).perZone();

  private final ChaosHost host;
  private final Tree work = Trees.leaf("work", new Work());

  Fair(ChaosHost host) {
    this.host = host;
  }

  /** Returns one of several sets of profiles, which differ in numbers, goals and domains. */
  static Profiles profiles(int edition) {
    String buys = edition % 2 == 0 ? ", buy" : "";
    String dances = edition % 3 == 0 ? "" : ", Dance";
    return Smithy.profiles(
        "{identifier: visitor, goals: [Idle, Eat, Flee], actions: [earn, beg%s]}".formatted(buys),
        "{identifier: clown, goals: [Idle, Eat%s], actions: [earn, buy%s]}"
            .formatted(dances, dances.isEmpty() ? "" : ", dance"),
        "{identifier: guard, goals: [Idle, Dance, Flee], actions: [dance]}",
        Drudges.PROFILE);
  }

  void fair(Vocabulary words) {
    words.hostWrites(SERIAL, CURSE, FOE, RAIN);
    words.memories(FACES);
    words.cells(LOG);
    words.groups(TROUPE);
    words.drive(HUNGER).rate(agent -> unless(agent, Curse.RATE, 4)).startsBetween(0, 90);
    words.sense("look", this::look).writes(OPEN);
    words.sense("gossip", host::meddle).every(ofMillis(1300));
    words.everyTick("bell", host::meddle);
    words.onDetach(host::meddle);
    words.onAttach(host::meddle);
    // Only one of two hosts restores, so this must draw no random number.
    words.onRestore(zone -> throwPlanted((int) (zone.now() % (THROWABLES - 1))));
    words
        .goal("Idle")
        // The priority keeps it in every think, and the curve makes it the last choice.
        .priority(100)
        .consider("thought", host.ledger::thought, Curve.linear(0, 20), SERIAL)
        .runs(waitFor(ofSeconds(2)));
    words
        .goal("Eat")
        .wants(HUNGER.atMost(20))
        .startsWhen(HUNGER.atLeast(40))
        .consider("appetite", facts -> unless(facts, Curse.SCORE, 1), Curve.linear(0, 1), CURSE);
    words
        .goal("Flee")
        .rank(Rank.EMERGENCY)
        .availableWhen(FOE.isKnown())
        .runs(timeout(ofSeconds(2), Trees.repeatForever(work)));
    words
        .action("earn")
        .effect(COINS.plus(2))
        .extraCost(Fair::wage, CURSE)
        .patience(ofSeconds(20))
        .runs(
            sequence(
                reactiveSelector(guard(RAIN.isTrue(), work), parallelAll(work, retry(2, work))),
                uninterruptible(ofSeconds(1), work)));
    words.action("beg").cost(9).instantEffect(HUNGER.minus(50)).runs(randomSelector(work, work));
    words
        .action("buy")
        .forEach(WHICH_STALL, Fair::stalls)
        .claims(STALL, WHICH_STALL)
        .requires(COINS.atLeast(3))
        .requiresThroughout(OPEN.isTrue())
        .interruptedWhen(
            Condition.of("cursed", facts -> unless(facts, Curse.CONDITION, 0) > 0, CURSE))
        .effect(COINS.minus(3))
        .instantEffect(HUNGER.minus(100))
        .runs(cooldown(Cooldown.of("queue"), ofSeconds(2), work));
  }

  void circus(Vocabulary words) {
    words.uses(Domain.of("fair", this::fair));
    words.cells(JOKE);
    words.beliefs(STAR);
    words.drive(BOREDOM).rate(6).startsBetween(0, 100);
    words.onAttach(clown -> JOKE.set(clown, "knock knock " + clown.now()));
    words.goal("Dance").wants(BOREDOM.atMost(30)).restsFor(ofSeconds(3));
    words
        .action("dance")
        .forEach(WHOM, Fair::faces)
        .claims(PARTNER, WHOM, 1, Claim.Span.GOAL)
        .instantEffect(BOREDOM.minus(40))
        .runs(
            sequence(
                Trees.run("bow", clown -> clown.set(STAR, clown.get(WHOM))),
                parallelAny(work, waitUntil(RAIN.isTrue()))));
  }

  private void look(Context agent) {
    host.ledger.requireState(agent, Agent.State.PLAYER_CONTROLLED);
    agent.set(OPEN, agent.random() < 0.9);
    FACES.remember(agent, (long) (agent.random() * host.population), agent.now());
    host.meddle(agent);
  }

  private static void stalls(Context agent, Candidates stalls) {
    for (int stall = 0; stall < STALLS; stall++) {
      stalls.offer(stall, unless(agent, Curse.CANDIDATES, stall));
    }
  }

  private static void faces(Context agent, Candidates faces) {
    for (int i = 0; i < FACES.count(agent); i++) {
      faces.offer(FACES.subject(agent, i), i);
    }
  }

  private static double wage(Facts facts) {
    return facts.get(CURSE) == Curse.NAN_COST ? Double.NaN : unless(facts, Curse.COST, 1);
  }

  private static double unless(Facts facts, Curse curse, double value) {
    if (!(facts instanceof Context zone && zone.entity() == Key.NONE)
        && facts.get(CURSE) == curse) {
      throwPlanted(curse.ordinal() % THROWABLES);
    }
    return value;
  }

  /** Polls, sleeps, dozes, freezes, succeeds and fails at random, and tells the ledger. */
  private final class Work implements Leaf {
    @Override
    public void start(Context agent) {
      host.ledger.require(TOKEN.get(agent) == 0 && STEPS.size(agent) == 0, "cells aren't empty");
      TOKEN.set(agent, host.ledger.leafStarted(agent));
      host.meddle(agent);
    }

    @Override
    public Status tick(Context agent) {
      host.ledger.leafTicked(agent, TOKEN.get(agent));
      host.meddle(agent);
      if (STEPS.insert(agent, 0)) {
        STEPS.set(agent, 0, SEEN, (long) (agent.random() * host.population));
      }
      if (LOG.insert(agent, 0)) {
        LOG.set(agent, 0, SEEN, agent.entity());
      }
      int roll = (int) (agent.random() * 200);
      agent.setMoving(roll % 2 == 0);
      if (roll < 40) {
        host.ledger.leafEnded(TOKEN.get(agent));
        return roll < 36 ? Status.SUCCESS : agent.fail(Reason.of("slipped " + roll));
      }
      if (roll == 40) {
        return agent.dozeUntil(Long.MAX_VALUE);
      }
      return roll < 70 ? agent.sleepFor(roll * 7L) : Status.RUNNING;
    }

    @Override
    public void cancel(Context agent) {
      host.ledger.leafEnded(TOKEN.get(agent));
      host.meddle(agent);
    }

    @Override
    public List<Cell> cells() {
      return List.of(TOKEN, STEPS);
    }
  }

  /** Throws one of several kinds of exception and error. */
  static void throwPlanted(int kind) {
    switch (kind) {
      case 0 -> throw new IllegalStateException(PLANTED);
      case 1 -> throw new AssertionError(PLANTED);
      case 2 -> throw new NoClassDefFoundError(PLANTED);
      case 3 -> throw new StackOverflowError(PLANTED);
      default -> throw new OutOfMemoryError(PLANTED);
    }
  }
}
