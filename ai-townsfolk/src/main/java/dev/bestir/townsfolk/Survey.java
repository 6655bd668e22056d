package dev.bestir.townsfolk;

import static java.time.Duration.ofSeconds;

import dev.bestir.fact.BoolKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import java.util.ArrayList;
import java.util.List;

/**
 * What a whole village knows of its fields, fires and stores. Whoever finds it old counts again for
 * all, so its cost doesn't grow with the number of villagers.
 */
final class Survey {
  static final IntKey FIELD_JOBS = shared("field_jobs");
  static final IntKey LIT_HEARTHS = shared("lit_hearths");
  static final IntKey LOW_HEARTHS = shared("low_hearths");

  /** Some field that needs work is nobody's yet. Without one, a search would be in vain. */
  static final BoolKey FIELD_VACANT = sharedFlag("field_vacant");

  /** The same of a low hearth. */
  static final BoolKey HEARTH_VACANT = sharedFlag("hearth_vacant");

  /** Set by a villager that has just changed what is counted. */
  static final Cell.OfBool OUTDATED = Cell.ofBool("survey_outdated").perAgent();

  private static final List<IntKey> IN_STORE =
      Good.ALL.stream().map(good -> shared(good.word() + "_in_store")).toList();
  private static final List<BoolKey> WANTED =
      Good.ALL.stream().map(good -> sharedFlag(good.word() + "_wanted")).toList();
  private static final BoolKey FRESH =
      Key.ofBool("survey_fresh").sharedBy(Townsfolk.VILLAGE).expiresAfter(ofSeconds(2));

  private Survey() {}

  static List<Key<?>> keys() {
    List<Key<?>> keys =
        new ArrayList<>(
            List.of(FIELD_JOBS, LIT_HEARTHS, LOW_HEARTHS, FIELD_VACANT, HEARTH_VACANT, FRESH));
    keys.addAll(IN_STORE);
    keys.addAll(WANTED);
    return keys;
  }

  /** Returns the fact that some store is under its target for the good. */
  static BoolKey wanted(Good good) {
    return WANTED.get(good.ordinal());
  }

  static void refresh(Context agent) {
    if (agent.is(FRESH) && !OUTDATED.get(agent)) {
      return;
    }
    OUTDATED.set(agent, false);
    agent.set(FRESH, true);
    for (int i = 0; i < Good.ALL.size(); i++) {
      countStores(agent, Good.ALL.get(i));
    }
    countFields(agent);
    countHearths(agent);
  }

  private static void countFields(Context agent) {
    Sites sites = agent.service(Sites.SERVICE);
    long village = agent.group(Townsfolk.VILLAGE);
    int jobs = 0;
    boolean vacant = false;
    for (int i = Visits.count(agent, Sites.Kind.FIELD) - 1; i >= 0; i--) {
      long field = sites.site(village, Sites.Kind.FIELD, i);
      Job job = sites.job(field);
      if (job != null && Trades.isWorthDoing(agent, job)) {
        jobs++;
        vacant = vacant || Visits.isVacant(agent, field);
      }
    }
    agent.set(FIELD_JOBS, jobs);
    agent.set(FIELD_VACANT, vacant);
  }

  private static void countHearths(Context agent) {
    boolean vacant = false;
    int lit = 0;
    int low = 0;
    for (int i = Visits.count(agent, Sites.Kind.HEARTH) - 1; i >= 0; i--) {
      long hearth = Visits.site(agent, Sites.Kind.HEARTH, i);
      lit += Hearths.isLit(agent, hearth) ? 1 : 0;
      if (Hearths.isLow(agent, hearth)) {
        low++;
        vacant = vacant || Visits.isVacant(agent, hearth);
      }
    }
    agent.set(LIT_HEARTHS, lit);
    agent.set(LOW_HEARTHS, low);
    agent.set(HEARTH_VACANT, vacant);
  }

  private static void countStores(Context agent, Good good) {
    Inventories goods = agent.service(Inventories.SERVICE);
    int total = 0;
    boolean wanted = false;
    for (int i = Visits.count(agent, Sites.Kind.STORE) - 1; i >= 0; i--) {
      long store = Visits.site(agent, Sites.Kind.STORE, i);
      int count = goods.count(store, good);
      total += count;
      wanted |= count < goods.policy(store, good).target() && goods.room(store, good) > 0;
    }
    agent.set(IN_STORE.get(good.ordinal()), total);
    agent.set(wanted(good), wanted);
  }

  private static BoolKey sharedFlag(String name) {
    return Key.ofBool(name).initially(false).sharedBy(Townsfolk.VILLAGE);
  }

  private static IntKey shared(String name) {
    return Key.ofInt(name).initially(0).sharedBy(Townsfolk.VILLAGE);
  }
}
