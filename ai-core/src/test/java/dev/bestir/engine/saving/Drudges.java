package dev.bestir.engine.saving;

import static dev.bestir.tree.Trees.fail;
import static dev.bestir.tree.Trees.guard;
import static dev.bestir.tree.Trees.leaf;
import static dev.bestir.tree.Trees.sequence;
import static dev.bestir.tree.Trees.waitFor;
import static java.time.Duration.ofSeconds;

import dev.bestir.domain.Domain;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Engine;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The soak's witnesses of liveness: one agent in each tier, with one goal that works under a pile
 * of hopeless ones. The host never cancels their work, but they share the engine with all that it
 * does.
 */
final class Drudges implements Domain {
  /**
   * The most game time from one finished job, or from a stall of hours, to the next finished job.
   */
  private static final long LONGEST_WITHOUT_A_JOB = 120_000;

  private static final int WISHES = 12;
  private static final int STORES = 5;
  private static final Reason LOCKED = Reason.of("locked");
  private static final BoolKey NEVER = Key.ofBool("never").initially(false);
  private static final BoolKey RICH = Key.ofBool("rich").initially(false);
  private static final BoolKey STOCKED = Key.ofBool("stocked").initially(false);
  private static final BoolKey WORKED = Key.ofBool("worked").initially(false);
  private static final IntKey SHELF = Key.ofInt("shelf");
  private static final EntityKey MASTER = Key.ofEntity("master");

  static final String PROFILE =
      "{identifier: drudge, goals: [%sRaid, Brawl, Knock, Rest, Toil], actions: [%sinherit, toil]}"
          .formatted(names("Wish", WISHES), names("raid", STORES));

  private final int firstEntity;
  private final long[] workedAt = new long[Detail.values().length];

  Drudges(int firstEntity) {
    this.firstEntity = firstEntity;
  }

  private static String names(String prefix, int count) {
    return IntStream.range(0, count).mapToObj(i -> prefix + i + ", ").collect(Collectors.joining());
  }

  @Override
  public void declare(Vocabulary words) {
    words.hostWrites(NEVER, MASTER);
    words.sense("more_work", agent -> agent.withdraw(WORKED));
    IntStream.range(0, WISHES)
        .forEach(i -> words.goal("Wish" + i).priority(90).wants(RICH.isTrue()));
    words
        .action("inherit")
        .requires(NEVER.isTrue())
        .effect(RICH.set(true))
        .runs(waitFor(ofSeconds(1)));
    words.goal("Raid").priority(80).wants(STOCKED.isTrue());
    for (int i = 0; i < STORES; i++) {
      words
          .action("raid" + i)
          .forEach(
              SHELF,
              (agent, shelves) -> IntStream.range(0, 8).forEach(shelf -> shelves.offer(shelf, 0)))
          .effect(STOCKED.set(true))
          .runs(leaf("rattle", agent -> agent.giveUp(LOCKED)));
    }
    words.goal("Brawl").priority(70).runs(sequence(waitFor(ofSeconds(1)), fail(LOCKED)));
    words
        .goal("Knock")
        .priority(65)
        .runs(
            sequence(
                waitFor(ofSeconds(1)),
                leaf("knock", agent -> agent.failUntil(LOCKED, agent.now() + 100))));
    words.goal("Rest").priority(60).runs(guard(NEVER.isTrue(), waitFor(ofSeconds(1))));
    words.goal("Toil").priority(10).wants(WORKED.isTrue());
    words.action("toil").effect(WORKED.set(true)).runs(waitFor(ofSeconds(12)));
  }

  void attachTo(Engine engine) {
    for (int i = 0; i < workedAt.length; i++) {
      engine.attach(firstEntity + (long) i, "drudge").setThrottleable(true);
    }
  }

  int count() {
    return workedAt.length;
  }

  boolean includes(long entity) {
    return entity >= firstEntity;
  }

  Detail tierOf(long entity) {
    return Detail.values()[(int) entity - firstEntity];
  }

  void finishedAJob(long entity, long calmTime) {
    workedAt[(int) entity - firstEntity] = calmTime;
  }

  /** Every back-off runs out in a stall of hours, so the hopeless goals are all tried again. */
  void stalled(long calmTime) {
    Arrays.fill(workedAt, calmTime);
  }

  void audit(Engine engine, long calmTime) {
    for (int i = 0; i < workedAt.length; i++) {
      // A host that mirrors its state on every tick isn't bringing news.
      engine.agent(firstEntity + (long) i).facts().set(MASTER, -1);
      if (calmTime - workedAt[i] > LONGEST_WITHOUT_A_JOB) {
        throw new AssertionError("no work done: " + engine.agent(firstEntity + (long) i).explain());
      }
    }
  }
}
