package dev.bestir.townsfolk.town.internal.state;

import static java.util.Objects.requireNonNull;

import dev.bestir.townsfolk.Inventories;
import dev.bestir.townsfolk.town.internal.data.TownData;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The jobs that a town's residents have in hand. A job holds a slot at its site and a share of the
 * stock, and outlasts the plans that work on it, so that work which was broken off resumes.
 */
public final class JobBoard {
  /** A job that nobody has worked on for this long is free again. It covers a night. */
  private static final double LAPSE_HOURS = 18;

  private final TownState town;
  private final StockLedger ledger;

  /** The workers who have a job, in no order that matters. */
  private final List<PersonState> busy = new ArrayList<>();

  /** By good: what those jobs will make. */
  private final int[] coming;

  JobBoard(TownState town) {
    this.town = town;
    ledger = town.parts.ledger;
    coming = new int[town.parts.data().goods.size()];
  }

  void take(PersonState worker, SiteState site, TownData.Recipe recipe) {
    worker.set(PersonState.JOB_SITE, TableRow.number(site));
    worker.set(PersonState.JOB_RECIPE, recipe.id());
    worker.set(PersonState.JOB_MILLIS_DONE, 0);
    addProgress(worker, 0);
    enter(worker, site, recipe);
  }

  /** Lists a worker's saved job again, or ends it if the data no longer has it. */
  void restore(PersonState worker) {
    SiteState site = worker.jobSite();
    TownData.Recipe recipe = town.parts.data().recipe(worker.get(PersonState.JOB_RECIPE));
    worker.job = null;
    if (site != null
        && recipe != null
        && site.type().recipes().contains(recipe)
        && worker.trade.recipes().contains(recipe)) {
      enter(worker, site, recipe);
    } else {
      worker.set(PersonState.JOB_SITE, 0);
    }
  }

  public void drop(PersonState worker) {
    SiteState site = worker.jobSite();
    if (worker.job != null && site != null) {
      count(site, worker.job, -1);
      busy.remove(worker);
    }
    worker.job = null;
    worker.set(PersonState.JOB_SITE, 0);
  }

  public void addProgress(PersonState worker, long millis) {
    worker.set(
        PersonState.JOB_MILLIS_DONE,
        (int) Math.min(Integer.MAX_VALUE, worker.get(PersonState.JOB_MILLIS_DONE) + millis));
    worker.set(
        PersonState.JOB_LAPSES_AT, town.zone.now() + town.millis(LAPSE_HOURS) + millisLeft(worker));
  }

  public static long millisLeft(PersonState worker) {
    return worker.job == null
        ? 0
        : Math.max(
            0,
            Math.round(worker.job.spec().seconds() * 1000)
                - worker.get(PersonState.JOB_MILLIS_DONE));
  }

  /** Returns how much more of a good a worker must fetch for its job. */
  public static int lacking(PersonState worker, TownData.Amount need) {
    return Math.max(0, need.count() - worker.count(need.good()));
  }

  /** Carries out a worker's job wholly or not at all, and ends it either way. */
  public Reason finish(PersonState worker) {
    TownData.Recipe recipe = requireNonNull(worker.job);
    SiteState site = requireNonNull(worker.jobSite());
    Reason outcome = obstacle(worker, site, recipe);
    drop(worker);
    if (outcome.equals(Reason.DONE)) {
      change(worker, recipe.needs(), -1);
      change(worker, recipe.makes(), 1);
      site.worked(recipe);
      report(worker, recipe.needs());
      report(worker, recipe.makes());
      town.parts.host.worked(worker, site, recipe.name());
    }
    return outcome;
  }

  /** Returns how much of a good one store could give for a new job. */
  int spare(int good, boolean forChore) {
    SiteIndex stores = town.offers().storing(good);
    int most = 0;
    for (int i = 0; i < stores.size(); i++) {
      most = Math.max(most, stores.get(i).spare(good, forChore));
    }
    for (int i = 0; i < busy.size() && most > 0; i++) {
      List<TownData.Amount> needs = requireNonNull(busy.get(i).job).needs();
      for (int j = 0; j < needs.size(); j++) {
        most -= needs.get(j).good() == good ? lacking(busy.get(i), needs.get(j)) : 0;
      }
    }
    return Math.max(0, most);
  }

  /**
   * Returns how far the stores that a worker can deliver to will be below their targets, from 0 to
   * 1. One store's surplus counts against another's lack, so work ends wherever the loads go.
   */
  double shortage(Context agent, PersonState worker, int good) {
    SiteIndex stores = town.offers().storing(good);
    double target = 0;
    double lacking = -coming[good] - worker.count(good);
    for (int i = 0; i < stores.size(); i++) {
      SiteState store = stores.get(i);
      int wanted = requireNonNull(store.type().stock().get(good)).target();
      // A lone store needs no route search: what can't get there stays in the pack, and counts.
      if (store.servesGoodsTo(worker)
          && (stores.size() == 1 || town.parts.routes.leadsTo(agent, worker, store))) {
        target += wanted;
        lacking += Math.min(ledger.room(store, good), wanted - store.count(good));
      }
    }
    return lacking > 0 ? lacking / target : 0;
  }

  boolean hasOpening(TownData.Recipe recipe) {
    SiteIndex sites = town.offers().offering(recipe);
    for (int i = 0; i < sites.size(); i++) {
      if (sites.get(i).hasOpening(recipe)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether the stores, and the worker's own pack if there is one, cover a recipe. */
  boolean hasMaterials(TownData.Recipe recipe, @Nullable PersonState worker) {
    for (int i = 0; i < recipe.needs().size(); i++) {
      TownData.Amount need = recipe.needs().get(i);
      int lacking = worker == null ? need.count() : lacking(worker, need);
      if (lacking > 0 && lacking > spare(need.good(), recipe.makes().isEmpty())) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether a worker's pack can take what a recipe still needs, and then what it makes. */
  public boolean hasRoom(PersonState worker, TownData.Recipe recipe) {
    List<TownData.Amount> needs = recipe.needs();
    for (int i = 0; i < needs.size(); i++) {
      int lacking = lacking(worker, needs.get(i));
      if (lacking > 0 && ledger.room(worker, needs.get(i).good()) < lacking) {
        return false;
      }
    }
    for (int i = 0; i < recipe.makes().size(); i++) {
      int good = recipe.makes().get(i).good();
      int more = recipe.makes().get(i).count();
      // A tool goes back into the room that it had.
      for (int j = 0; j < needs.size(); j++) {
        more -=
            needs.get(j).good() == good ? Math.min(needs.get(j).count(), worker.count(good)) : 0;
      }
      if (ledger.room(worker, good) < more) {
        return false;
      }
    }
    return true;
  }

  private Reason obstacle(PersonState worker, SiteState site, TownData.Recipe recipe) {
    for (int i = 0; i < recipe.needs().size(); i++) {
      if (lacking(worker, recipe.needs().get(i)) > 0) {
        return Inventories.OUT_OF_STOCK;
      }
    }
    if (!hasRoom(worker, recipe)) {
      return Inventories.FULL;
    }
    return site.isReadyFor(recipe) ? Reason.DONE : Reason.TARGET_GONE;
  }

  private void change(PersonState worker, List<TownData.Amount> amounts, int sign) {
    for (int i = 0; i < amounts.size(); i++) {
      ledger.changeUnreported(worker, amounts.get(i).good(), sign * amounts.get(i).count());
    }
  }

  private void report(PersonState worker, List<TownData.Amount> amounts) {
    for (int i = 0; i < amounts.size(); i++) {
      ledger.report(worker, amounts.get(i).good());
    }
  }

  private void enter(PersonState worker, SiteState site, TownData.Recipe recipe) {
    worker.job = recipe;
    busy.add(worker);
    count(site, recipe, 1);
  }

  private void count(SiteState site, TownData.Recipe recipe, int sign) {
    site.workers += sign;
    for (int i = 0; i < recipe.makes().size(); i++) {
      coming[recipe.makes().get(i).good()] += sign * recipe.makes().get(i).count();
    }
  }
}
