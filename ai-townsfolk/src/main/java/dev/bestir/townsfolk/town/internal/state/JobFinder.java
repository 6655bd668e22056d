package dev.bestir.townsfolk.town.internal.state;

import static java.util.Objects.requireNonNull;

import dev.bestir.plan.Planner;
import dev.bestir.townsfolk.town.internal.data.TownData;
import dev.bestir.tree.Context;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives a worker the most urgent job that can be done now: a chore, or a step towards the good that
 * is furthest below its target. Its materials are in stock, the pack has room, and its site is free
 * and reachable.
 */
public final class JobFinder {
  private static final SiteChooser.ExtraSeconds HAS_OPENING =
      (agent, worker, site, position) ->
          site.hasOpening(worker.trade.recipes().get(position)) && site.admits(worker)
              ? 0
              : SiteChooser.UNUSABLE;

  /** For a store that has all that a worker lacks of the job's material at this position. */
  private static final SiteChooser.ExtraSeconds HAS_MATERIAL =
      (agent, worker, store, position) -> {
        TownData.Recipe recipe = requireNonNull(worker.job);
        TownData.Amount need = recipe.needs().get(position);
        return store.servesGoodsTo(worker)
                && store.spare(need.good(), recipe.makes().isEmpty())
                    >= JobBoard.lacking(worker, need)
            ? 0
            : SiteChooser.UNUSABLE;
      };

  private final SiteChooser chooser;
  private final Planner planner = new Planner();
  private List<TradePlanner> planners = List.of();

  /** The urgency of each of the trade's recipes as a chore, and then of each of its products. */
  private double[] urgency = {};

  JobFinder(SiteChooser chooser) {
    this.chooser = chooser;
  }

  void use(TownData data) {
    planners = data.trades.stream().map(TradePlanner::new).toList();
    urgency = new double[Integer.SIZE + data.goods.size()];
  }

  /** Returns whether the worker, who has no job, now has one. */
  public boolean find(Context agent, PersonState worker) {
    List<TownData.Recipe> recipes = worker.trade.recipes();
    if (recipes.isEmpty()) {
      return false;
    }
    JobBoard jobs = worker.residence().jobs();
    TradePlanner trade = planners.get(worker.trade.index());
    int usable = 0;
    for (int i = 0; i < recipes.size(); i++) {
      TownData.Recipe recipe = recipes.get(i);
      usable |= jobs.hasOpening(recipe) ? 1 << i : 0;
      urgency[i] = recipe.makes().isEmpty() ? recipe.spec().urgency() : 0;
    }
    for (int i = 0; i < trade.products.length; i++) {
      urgency[recipes.size() + i] = jobs.shortage(agent, worker, trade.products[i]);
    }
    int options = recipes.size() + trade.products.length;
    for (int option = mostUrgent(options);
        option >= 0 && usable != 0;
        option = mostUrgent(options)) {
      int position;
      if (option < recipes.size()) {
        position =
            (usable >> option & 1) != 0 && jobs.hasMaterials(recipes.get(option), worker)
                ? option
                : -1;
      } else {
        position =
            trade.firstStep(planner, jobs, worker, trade.products[option - recipes.size()], usable);
      }
      if (position < 0) {
        urgency[option] = 0;
      } else if (take(agent, worker, position)) {
        return true;
      } else {
        usable &= ~(1 << position);
      }
    }
    return false;
  }

  /** Returns whether a worker whose site is shut now has another job. If not, it keeps its own. */
  public boolean findInstead(Context agent, PersonState worker) {
    JobBoard jobs = worker.residence().jobs();
    SiteState site = requireNonNull(worker.jobSite());
    TownData.Recipe recipe = requireNonNull(worker.job);
    int done = worker.get(PersonState.JOB_MILLIS_DONE);
    jobs.drop(worker);
    if (find(agent, worker)) {
      return true;
    }
    jobs.take(worker, site, recipe);
    jobs.addProgress(worker, done);
    return false;
  }

  /** Returns the store to go to for one of the materials of a worker's job, or null. */
  public @Nullable SiteState storeFor(Context agent, PersonState worker, int position) {
    int good = requireNonNull(worker.job).needs().get(position).good();
    return chooser.choose(
        agent, worker, worker.residence().offers().storing(good), HAS_MATERIAL, position);
  }

  private boolean take(Context agent, PersonState worker, int position) {
    TownState town = worker.residence();
    TownData.Recipe recipe = worker.trade.recipes().get(position);
    if (!town.jobs().hasRoom(worker, recipe)) {
      return false;
    }
    SiteState site =
        chooser.choose(agent, worker, town.offers().offering(recipe), HAS_OPENING, position);
    if (site == null) {
      return false;
    }
    town.jobs().take(worker, site, recipe);
    for (int i = 0; i < recipe.needs().size(); i++) {
      if (JobBoard.lacking(worker, recipe.needs().get(i)) > 0
          && storeFor(agent, worker, i) == null) {
        town.jobs().drop(worker);
        return false;
      }
    }
    return true;
  }

  private int mostUrgent(int options) {
    int best = -1;
    for (int i = 0; i < options; i++) {
      best = urgency[i] > (best < 0 ? 0 : urgency[best]) ? i : best;
    }
    return best;
  }
}
