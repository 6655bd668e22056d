package dev.bestir.sandbox.dungeon;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import dev.bestir.combat.Control;
import dev.bestir.fact.Key;
import dev.bestir.sandbox.dungeon.CombatLog.Event;
import dev.bestir.world.Places;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongPredicate;

/** Four scripted players, who have bodies and no agents. They fight as a practised group does. */
final class Party {
  private static final String FACTION = "party";
  private static final double HEALS_BELOW = 80;
  private static final double TANKS_THREAT = 4;
  private static final long CONTROL_MILLIS = 3_000;

  /** The Tank has a fight to itself for this long, to gain the top threat. */
  private static final long TANKS_LEAD_MILLIS = 2_500;

  private static final double PULLING_RANGE = 8;

  private final DungeonHost host;
  private final PartyMover mover;
  private final long seed;
  private final long[] readyAt = new long[Skill.values().length];

  /** A player's class, its place in the marching order, and how near it goes to a foe. */
  private enum Member {
    TANK("Tank", 0, 0, 1.5),
    ROGUE("Rogue", 1, 1, 1.5),
    MAGE("Mage", 2.5, -1, 9),
    CLERIC("Cleric", 3.5, 0, 9);

    final String kind;
    final double behind;
    final double aside;
    final double range;

    Member(String kind, double behind, double aside, double range) {
      this.kind = kind;
      this.behind = behind;
      this.aside = aside;
      this.range = range;
    }
  }

  private enum Skill {
    STRIKE(Member.TANK, 2, 1_500, 16),
    SWEEP(Member.TANK, 4, 5_000, 8),
    TAUNT(Member.TANK, 12, 8_000, 0),
    STAB(Member.ROGUE, 2, 1_000, 20),
    KICK(Member.ROGUE, 2.5, 12_000, 0),
    FIREBOLT(Member.MAGE, 12, 2_000, 40),
    FREEZE(Member.MAGE, 5, 15_000, 0),
    HEAL(Member.CLERIC, 16, 2_000, 55),
    HAMMER(Member.CLERIC, 12, 40_000, 0);

    final Member user;
    final double range;
    final long cooldownMillis;
    final int amount;

    Skill(Member user, double range, long cooldownMillis, int amount) {
      this.user = user;
      this.range = range;
      this.cooldownMillis = cooldownMillis;
      this.amount = amount;
    }
  }

  Party(DungeonHost host, long seed) {
    this.host = host;
    this.seed = seed;
    mover = new PartyMover(host.world);
  }

  void enter() {
    for (Member member : Member.values()) {
      long player =
          host.world.spawn(
              FACTION,
              DungeonLayout.ENTRANCE - member.behind,
              0,
              DungeonLayout.AISLE + member.aside);
      host.world.setObserver(player, true);
      host.enrol(player, member.kind, true, false);
    }
  }

  /** Returns the first living player, or none. */
  long leader() {
    return living().stream().findFirst().map(this::body).orElse(Key.NONE);
  }

  /** Returns the mobs that are fighting the party or its escort, or are near enough to pull. */
  List<Long> foes() {
    return host.roster
        .all()
        .map(Roster.Entry::entity)
        .filter(mob -> !isFriend(mob) && isAlive(mob) && !host.fights.isEvading(mob))
        .filter(
            mob ->
                host.targetOf(mob) != Key.NONE
                    || mover.reaches(leader(), host.place(mob), PULLING_RANGE))
        .toList();
  }

  /** Walks in order to a point on the aisle, and returns whether everyone is there. */
  boolean march(double x, long nanos) {
    boolean there = true;
    for (Member member : living()) {
      long place = Places.of(x - member.behind, 0, DungeonLayout.AISLE + member.aside);
      mover.approach(body(member), place, 0.5, nanos);
      there &= mover.reaches(body(member), place, 0.5);
    }
    return there;
  }

  /** Lets the Cleric heal whoever needs it most, and returns whether anyone does. */
  boolean tendWounds(long nanos) {
    long cleric = body(Member.CLERIC);
    long patient =
        host.roster
            .all()
            .map(Roster.Entry::entity)
            .filter(body -> isFriend(body) && isAlive(body) && host.health(body) < HEALS_BELOW)
            .min(comparingDouble(host::health))
            .orElse(Key.NONE);
    if (patient == Key.NONE || !isAlive(cleric)) {
      return false;
    }
    mover.approach(cleric, host.place(patient), Member.CLERIC.range, nanos);
    if (use(Skill.HEAL, patient)) {
      host.heal(patient, cleric, roll(Skill.HEAL));
    }
    return true;
  }

  void fight(List<Long> foes, long millisSoFar, long nanos) {

    long focus = foes.stream().min(comparingDouble(this::killRank)).orElseThrow();
    long nearest =
        foes.stream().min(comparingDouble(foe -> host.distance(leader(), foe))).orElseThrow();
    boolean healing = tendWounds(nanos);
    for (Member member : living()) {
      long foe = member == Member.TANK || member == Member.CLERIC ? nearest : focus;
      if (member != Member.CLERIC || !healing) {
        mover.approach(body(member), host.place(foe), member.range, nanos);
      }
    }
    control(Skill.TAUNT, Control.TAUNT, foes, this::isMaulingAnother);
    control(Skill.KICK, Control.INTERRUPT, foes, host.fights::isCasting);
    control(Skill.FREEZE, Control.ROOT, foes, foe -> host.targetOf(foe) == body(Member.MAGE));
    control(Skill.HAMMER, Control.STUN, foes, foe -> host.health(foe) < 40);
    if (foes.size() > 1 && use(Skill.SWEEP, nearest)) {
      foes.stream().filter(foe -> reaches(Skill.SWEEP, foe)).forEach(foe -> hit(Skill.SWEEP, foe));
    }
    attack(Skill.STRIKE, nearest);
    if (millisSoFar >= TANKS_LEAD_MILLIS) {
      attack(Skill.STAB, focus);
      attack(Skill.FIREBOLT, focus);
    }
  }

  /** Returns each player's health, as "Tank 80%, Rogue dead, ...". */
  String condition() {
    return Arrays.stream(Member.values())
        .map(
            member -> {
              long health = (long) Math.ceil(host.health(body(member)));
              return member.kind + (health > 0 ? " " + health + "%" : " dead");
            })
        .collect(joining(", "));
  }

  void write(DataOutput out) throws IOException {
    for (long time : readyAt) {
      out.writeLong(time);
    }
  }

  void read(DataInput in) throws IOException {
    for (int i = 0; i < readyAt.length; i++) {
      readyAt[i] = in.readLong();
    }
  }

  /** The Rogue and the Mage kill adds first, and then whoever is weakest. */
  private double killRank(long foe) {
    return host.health(foe) - (host.roster.get(foe).summoned() ? 100 : 0);
  }

  private boolean isMaulingAnother(long foe) {
    long victim = host.targetOf(foe);
    return victim != body(Member.TANK) && host.distance(foe, victim) < 3;
  }

  private void control(Skill skill, Control control, List<Long> foes, LongPredicate needsIt) {
    for (long foe : foes) {
      if (needsIt.test(foe) && use(skill, foe)) {
        boolean held = host.fights.control(foe, control, body(skill.user), CONTROL_MILLIS);
        host.log.add(
            Event.CONTROL,
            held ? "%s %ss %s" : "%s tries to %s %s, to no effect",
            skill.user.kind,
            DungeonHost.spoken(control.name()),
            host.name(foe));
      }
    }
  }

  private void attack(Skill skill, long foe) {
    if (use(skill, foe)) {
      hit(skill, foe);
    }
  }

  private void hit(Skill skill, long foe) {
    int damage = roll(skill);
    host.hurt(
        foe,
        body(skill.user),
        damage,
        skill.user == Member.TANK ? damage * TANKS_THREAT : damage,
        "");
  }

  /**
   * Starts the skill's cooldown if it can be used on the target now, and returns whether it can.
   */
  private boolean use(Skill skill, long target) {
    long now = host.engine.now();
    if (now < readyAt[skill.ordinal()] || !isAlive(body(skill.user)) || !reaches(skill, target)) {
      return false;
    }
    readyAt[skill.ordinal()] = now + skill.cooldownMillis;
    return true;
  }

  private boolean reaches(Skill skill, long target) {
    return isAlive(target) && mover.reaches(body(skill.user), host.place(target), skill.range);
  }

  /** The dice depend only on the seed and the time, so there is no generator to save. */
  private int roll(Skill skill) {
    long dice = new SplittableRandom(seed).nextLong() + 16 * host.engine.now() + skill.ordinal();
    return (int) Math.round(skill.amount * new SplittableRandom(dice).nextDouble(0.75, 1.25));
  }

  private List<Member> living() {
    return Arrays.stream(Member.values()).filter(member -> isAlive(body(member))).toList();
  }

  private long body(Member member) {
    return host.roster.firstOf(member.kind);
  }

  private boolean isAlive(long body) {
    return host.health(body) > 0;
  }

  private boolean isFriend(long body) {
    return host.faction(body).equals(FACTION);
  }
}
