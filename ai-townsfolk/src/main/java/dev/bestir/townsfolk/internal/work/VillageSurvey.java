package dev.bestir.townsfolk.internal.work;

import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Inventories;
import dev.bestir.townsfolk.Job;
import dev.bestir.townsfolk.Sites;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.internal.action.SiteActions;
import dev.bestir.townsfolk.internal.state.Goods;
import dev.bestir.townsfolk.internal.state.VillageFacts;
import dev.bestir.townsfolk.internal.state.VillageSites;
import dev.bestir.tree.Context;

/**
 * Counts a village's fields, hearths and stores into the {@link VillageFacts}. The first villager
 * that finds them stale counts for all, so the cost doesn't grow with the number of villagers.
 */
public final class VillageSurvey {

  private VillageSurvey() {}

  public static void refresh(Context agent) {
    if (agent.is(VillageFacts.FRESH) && !VillageFacts.OUTDATED.get(agent)) {
      return;
    }
    VillageFacts.OUTDATED.set(agent, false);
    agent.set(VillageFacts.FRESH, true);
    for (int i = 0; i < Goods.ALL.size(); i++) {
      countStores(agent, Goods.ALL.get(i));
    }
    countFields(agent);
    countHearths(agent);
  }

  private static void countFields(Context agent) {
    Sites sites = agent.service(Sites.SERVICE);
    long village = agent.group(Townsfolk.VILLAGE);
    int jobs = 0;
    boolean vacant = false;
    for (int i = VillageSites.count(agent, Sites.Kind.FIELD) - 1; i >= 0; i--) {
      long field = sites.site(village, Sites.Kind.FIELD, i);
      Job job = sites.job(field);
      if (job != null && VillageFacts.isWorthDoing(agent, job)) {
        jobs++;
        vacant = vacant || SiteActions.isVacant(agent, field);
      }
    }
    agent.set(VillageFacts.FIELD_JOBS, jobs);
    agent.set(VillageFacts.FIELD_VACANT, vacant);
  }

  private static void countHearths(Context agent) {
    boolean vacant = false;
    int lit = 0;
    int low = 0;
    for (int i = VillageSites.count(agent, Sites.Kind.HEARTH) - 1; i >= 0; i--) {
      long hearth = VillageSites.site(agent, Sites.Kind.HEARTH, i);
      lit += HearthBehaviour.isLit(agent, hearth) ? 1 : 0;
      if (HearthBehaviour.isLow(agent, hearth)) {
        low++;
        vacant = vacant || SiteActions.isVacant(agent, hearth);
      }
    }
    agent.set(VillageFacts.LIT_HEARTHS, lit);
    agent.set(VillageFacts.LOW_HEARTHS, low);
    agent.set(VillageFacts.HEARTH_VACANT, vacant);
  }

  private static void countStores(Context agent, Good good) {
    Inventories goods = agent.service(Inventories.SERVICE);
    int total = 0;
    boolean wanted = false;
    for (int i = VillageSites.count(agent, Sites.Kind.STORE) - 1; i >= 0; i--) {
      long store = VillageSites.site(agent, Sites.Kind.STORE, i);
      int count = goods.count(store, good);
      total += count;
      wanted |= count < goods.policy(store, good).target() && goods.room(store, good) > 0;
    }
    agent.set(VillageFacts.inStore(good), total);
    agent.set(VillageFacts.wanted(good), wanted);
  }
}
