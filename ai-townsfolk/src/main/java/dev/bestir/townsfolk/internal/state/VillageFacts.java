package dev.bestir.townsfolk.internal.state;

import static java.time.Duration.ofSeconds;

import dev.bestir.fact.BoolKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Job;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import java.util.ArrayList;
import java.util.List;

/**
 * The facts about fields, hearths and stores that a whole village shares. One villager counts them
 * for all.
 */
public final class VillageFacts {
  public static final IntKey FIELD_JOBS = shared("field_jobs");
  public static final IntKey LIT_HEARTHS = shared("lit_hearths");
  public static final IntKey LOW_HEARTHS = shared("low_hearths");

  /** Whether some field needs work and is unclaimed. Without one, a plan search would fail. */
  public static final BoolKey FIELD_VACANT =
      sharedFlag("field_vacant").worded("a field needs a farmer", "no field needs a farmer");

  /** Whether some hearth is low on wood and is unclaimed. */
  public static final BoolKey HEARTH_VACANT =
      sharedFlag("hearth_vacant").worded("a hearth needs wood", "no hearth needs wood");

  /** Set by a villager that has just changed what is counted. */
  public static final Cell.OfBool OUTDATED = Cell.ofBool("survey_outdated").perAgent();

  /** It expires, which makes the next villager that senses count again. */
  public static final BoolKey FRESH =
      Key.ofBool("survey_fresh")
          .worded("the village was surveyed lately", "the village is due a survey")
          .sharedBy(Townsfolk.VILLAGE)
          .expiresAfter(ofSeconds(2));

  private static final List<IntKey> IN_STORE =
      Goods.ALL.stream().map(good -> shared(Goods.keyPrefix(good) + "_in_store")).toList();

  private static final List<BoolKey> WANTED =
      Goods.ALL.stream()
          .map(
              good ->
                  sharedFlag(Goods.keyPrefix(good) + "_wanted")
                      .worded(
                          "the village is short of " + Goods.keyPrefix(good),
                          "the village has enough " + Goods.keyPrefix(good)))
          .toList();

  private VillageFacts() {}

  public static List<Key<?>> keys() {
    List<Key<?>> keys =
        new ArrayList<>(
            List.of(FIELD_JOBS, LIT_HEARTHS, LOW_HEARTHS, FIELD_VACANT, HEARTH_VACANT, FRESH));
    keys.addAll(IN_STORE);
    keys.addAll(WANTED);
    return keys;
  }

  /** Returns the fact that some store is under its target for the good. */
  public static BoolKey wanted(Good good) {
    return WANTED.get(good.ordinal());
  }

  /** Returns the fact of how much of the good all the stores hold. */
  public static IntKey inStore(Good good) {
    return IN_STORE.get(good.ordinal());
  }

  /** A ripe crop is left in its field while no store wants more grain. */
  public static boolean isWorthDoing(Context agent, Job job) {
    return job != Job.HARVEST || agent.is(wanted(Good.GRAIN));
  }

  private static BoolKey sharedFlag(String name) {
    return Key.ofBool(name).initially(false).sharedBy(Townsfolk.VILLAGE);
  }

  private static IntKey shared(String name) {
    return Key.ofInt(name).initially(0).sharedBy(Townsfolk.VILLAGE);
  }
}
