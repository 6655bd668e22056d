package dev.bestir.townsfolk.town.internal.behaviour;

import static java.time.Duration.ofSeconds;
import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Backoff;
import dev.bestir.domain.Triggers;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.townsfolk.Inventories;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.town.internal.data.TownData;
import dev.bestir.townsfolk.town.internal.state.JobBoard;
import dev.bestir.townsfolk.town.internal.state.PersonState;
import dev.bestir.townsfolk.town.internal.state.SiteChooser;
import dev.bestir.townsfolk.town.internal.state.SiteState;
import dev.bestir.townsfolk.town.internal.state.StockLedger;
import dev.bestir.townsfolk.town.internal.state.TownParts;
import dev.bestir.townsfolk.town.internal.state.TownZone;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Decorator;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Tree;
import dev.bestir.tree.Trees;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Working: fetching a job's materials, doing it, and delivering what it made. */
public final class JobBehaviour {
  static final Duration HANDLING = ofSeconds(1);

  static final BoolKey HAS_JOB =
      Key.ofBool("has_job").worded("it has a job to do", "there is no job for it");

  /** How many kinds of goods its job still needs, and how many it has for the stores. */
  static final IntKey TO_FETCH = Key.ofInt("goods_to_fetch").between(0, 1_000);

  static final IntKey TO_DELIVER = Key.ofInt("goods_to_deliver").between(0, 1_000);

  private static final BoolKey WORKED =
      Key.ofBool("worked")
          .worded("it has finished a job", "it has not finished a job")
          .initially(false);

  /** When it next looks for a job, and next tries to deliver, after finding none or failing. */
  private static final Cell.OfLong LOOKS_AT = Cell.ofTime("looks_for_job_at").perAgent();

  private static final Cell.OfLong DELIVERS_AT = Cell.ofTime("delivers_at").perAgent();

  /** The position among the job's needs, or the good, that the running step is about. */
  private static final Cell.OfInt ERRAND = Cell.ofShort("errand").perAgent();

  private static final Cell.OfLong BEGAN_AT = Cell.ofTime("began_at");

  private static final double RETRY_HOURS = 0.5;
  private static final double FULLNESS_SECONDS = 30;

  /** More than any way takes, so a full store gets a load only if no other can. */
  private static final double AT_TARGET_SECONDS = 1e6;

  private static final Backoff RETRY_SOON = Backoff.of(ofSeconds(1), ofSeconds(20));

  private static final SiteChooser.ExtraSeconds HAS_ROOM =
      (agent, worker, store, good) ->
          store.servesGoodsTo(worker) && TownZone.during(agent).parts.ledger.room(store, good) > 0
              ? fullnessSeconds(store.shortage(good))
              : SiteChooser.UNUSABLE;

  /** Spends what is left of the job's time. What was spent before a cancel still counts. */
  private static final Leaf LABOUR =
      new Leaf() {
        @Override
        public void start(Context agent) {
          BEGAN_AT.set(agent, agent.now() - agent.elapsedMillis());
        }

        @Override
        public Status tick(Context agent) {
          PersonState worker = ResidentSense.resident(agent);
          // Its job may have been ended, and another given to it, while it worked.
          if (worker.recipe() == null || !Objects.equals(worker.jobSite(), worker.heading())) {
            return agent.fail(Reason.TARGET_GONE);
          }
          long doneAt = BEGAN_AT.get(agent) + JobBoard.millisLeft(worker);
          if (agent.now() < doneAt) {
            return agent.sleepUntil(doneAt);
          }
          Reason outcome = worker.residence().jobs().finish(worker);
          return outcome.equals(Reason.DONE)
              ? agent.succeedWithTimeLeft(agent.now() - doneAt)
              : agent.fail(outcome);
        }

        @Override
        public void cancel(Context agent) {
          PersonState worker = TownZone.during(agent).residentOf(agent);
          if (worker != null
              && worker.recipe() != null
              && Objects.equals(worker.jobSite(), worker.site())) {
            worker.residence().jobs().addProgress(worker, agent.now() - BEGAN_AT.get(agent));
          }
        }

        @Override
        public List<Cell> cells() {
          return List.of(BEGAN_AT);
        }
      };

  /** A job whose step has failed is given up, so that the next look may find a better one. */
  private static final Decorator OR_DROP_JOB =
      new Decorator() {
        @Override
        public Status afterChild(Context agent, Status result) {
          if (result == Status.FAILURE) {
            PersonState worker = ResidentSense.resident(agent);
            worker.residence().jobs().drop(worker);
          }
          return result;
        }
      };

  private JobBehaviour() {}

  public static void declare(Vocabulary words) {
    words.cells(LOOKS_AT, DELIVERS_AT, ERRAND);
    ResidentSense.goal(words, "Work", 50)
        .availableWhen(ResidentSense.WORKING_HOURS.isTrue(), HAS_JOB.isTrue())
        .keepsUp(WORKED);
    words
        .action("fetchGoods")
        .requires(TO_FETCH.above(0))
        .effect(TO_FETCH.minus(1))
        .posture(Townsfolk.WORKING)
        .backoff(RETRY_SOON)
        .runs(
            ResidentGuard.around(
                Trees.decorate(
                    "or drop the job",
                    OR_DROP_JOB,
                    errand(JobBehaviour::aimAtMaterial, "pick up", JobBehaviour::pickUp))));
    words
        .action("doJob")
        .requires(TO_FETCH.is(0))
        .effect(WORKED.set(true))
        .posture(Townsfolk.WORKING)
        .backoff(RETRY_SOON)
        .runs(
            ResidentGuard.around(
                Trees.decorate(
                    "or drop the job",
                    OR_DROP_JOB,
                    Trees.sequence(
                        Trees.leaf("set out", JobBehaviour::aimAtJob),
                        TravelLeaf.toSite(),
                        Trees.leaf("work", LABOUR)))));
    ResidentSense.goal(words, "Deliver", 50)
        .wants(TO_DELIVER.is(0).worded("it has nothing to deliver", "it has goods to deliver"));
    words
        .action("deliverGoods")
        .requires(TO_DELIVER.above(0))
        .effect(TO_DELIVER.minus(1))
        .posture(Townsfolk.WORKING)
        .backoff(RETRY_SOON)
        .runs(
            ResidentGuard.around(
                errand(JobBehaviour::aimAtStore, "put down", JobBehaviour::putDown)));
  }

  static void sense(Context agent, PersonState worker) {
    int loads =
        worker.recipe() == null && agent.now() >= DELIVERS_AT.get(agent) ? loads(agent, worker) : 0;
    if (worker.recipe() == null
        && loads == 0
        && agent.is(ResidentSense.WORKING_HOURS)
        && agent.now() >= LOOKS_AT.get(agent)
        && !TownZone.during(agent).jobs.find(agent, worker)) {
      LOOKS_AT.set(agent, agent.now() + worker.residence().millis(RETRY_HOURS));
    }
    TownData.Recipe recipe =
        isSiteShut(agent, worker) && !findsOtherWork(agent, worker) ? null : worker.recipe();
    int lacking = 0;
    for (int i = 0; recipe != null && i < recipe.needs().size(); i++) {
      lacking += JobBoard.lacking(worker, recipe.needs().get(i)) > 0 ? 1 : 0;
    }
    agent.set(HAS_JOB, recipe != null);
    agent.set(TO_FETCH, lacking);
    agent.set(TO_DELIVER, loads);
  }

  static void triggers(Context agent, PersonState worker, Triggers triggers) {
    SiteState site = worker.jobSite();
    if (site != null && site.type().spec().hours().length() < 24) {
      double hours = site.type().spec().hours().hoursToChange(agent.hour());
      triggers.at(agent.now() + Math.max(1, worker.residence().millis(hours) - 1));
    }
    if (DELIVERS_AT.get(agent) > agent.now()) {
      triggers.at(DELIVERS_AT.get(agent));
    }
    if (agent.is(ResidentSense.WORKING_HOURS) && !agent.is(HAS_JOB) && agent.get(TO_DELIVER) == 0) {
      triggers.at(Math.max(agent.now(), LOOKS_AT.get(agent)));
    }
  }

  private static boolean isSiteShut(Context agent, PersonState worker) {
    SiteState site = worker.jobSite();
    return site != null && !site.type().spec().hours().contains(agent.hour());
  }

  /** It looks only after a pause, by which time it has put down the work at the shut site. */
  private static boolean findsOtherWork(Context agent, PersonState worker) {
    boolean justShut = agent.is(HAS_JOB);
    if (!justShut
        && (!agent.is(ResidentSense.WORKING_HOURS) || agent.now() < LOOKS_AT.get(agent))) {
      return false;
    }
    boolean found = !justShut && TownZone.during(agent).jobs.findInstead(agent, worker);
    if (!found) {
      LOOKS_AT.set(agent, agent.now() + worker.residence().millis(RETRY_HOURS));
    }
    return found;
  }

  private static double fullnessSeconds(double shortage) {
    return shortage > 0 ? FULLNESS_SECONDS * (1 - shortage) : AT_TARGET_SECONDS;
  }

  private static Tree errand(Leaf choose, String name, Leaf handle) {
    return Trees.sequence(
        Trees.leaf("choose a store", choose),
        TravelLeaf.toSite(),
        Trees.waitFor(HANDLING),
        Trees.leaf(name, handle));
  }

  private static Status aimAtMaterial(Context agent) {
    PersonState worker = ResidentSense.resident(agent);
    TownData.Recipe recipe = worker.recipe();
    for (int i = 0; recipe != null && i < recipe.needs().size(); i++) {
      if (JobBoard.lacking(worker, recipe.needs().get(i)) > 0) {
        ERRAND.set(agent, i);
        return aim(
            agent,
            worker,
            TownZone.during(agent).jobs.storeFor(agent, worker, i),
            Inventories.OUT_OF_STOCK);
      }
    }
    return agent.fail(Reason.TARGET_GONE);
  }

  private static Status pickUp(Context agent) {
    PersonState worker = ResidentSense.resident(agent);
    TownData.Recipe recipe = worker.recipe();
    if (recipe == null || ERRAND.get(agent) >= recipe.needs().size()) {
      return agent.fail(Reason.TARGET_GONE);
    }
    StockLedger ledger = TownZone.during(agent).parts.ledger;
    SiteState store = requireNonNull(worker.heading());
    TownData.Amount need = recipe.needs().get(ERRAND.get(agent));
    int amount = JobBoard.lacking(worker, need);
    if (store.spare(need.good(), recipe.makes().isEmpty()) < amount) {
      return agent.fail(Inventories.OUT_OF_STOCK);
    }
    if (ledger.room(worker, need.good()) < amount) {
      return agent.fail(Inventories.FULL);
    }
    ledger.move(store, worker, need.good(), amount);
    return agent.succeedWithTimeLeft(agent.elapsedMillis());
  }

  private static Status aimAtJob(Context agent) {
    PersonState worker = ResidentSense.resident(agent);
    TownData.Recipe recipe = worker.recipe();
    // In a host's pack, the materials may have taken the room for the product.
    if (recipe != null && !worker.residence().jobs().hasRoom(worker, recipe)) {
      return agent.fail(Inventories.FULL);
    }
    return aim(agent, worker, worker.jobSite(), Reason.TARGET_GONE);
  }

  private static Status aimAtStore(Context agent) {
    TownZone towns = TownZone.during(agent);
    PersonState worker = ResidentSense.resident(agent);
    for (int good = 0; good < towns.parts.data().goods.size(); good++) {
      SiteState store =
          isLoad(worker, good)
              ? towns.chooser.choose(
                  agent, worker, worker.residence().offers().storing(good), HAS_ROOM, good)
              : null;
      if (store != null) {
        ERRAND.set(agent, good);
        return aim(agent, worker, store, Inventories.FULL);
      }
    }
    return keepLoad(agent, worker);
  }

  private static Status putDown(Context agent) {
    TownParts parts = TownZone.during(agent).parts;
    PersonState worker = ResidentSense.resident(agent);
    SiteState store = requireNonNull(worker.heading());
    int good = ERRAND.get(agent);
    if (good >= parts.data().goods.size()
        || store.type().stock().get(good) == null
        || store.isRuined()) {
      return agent.fail(Reason.TARGET_GONE);
    }
    parts.ledger.move(
        worker, store, good, Math.min(worker.count(good), parts.ledger.room(store, good)));
    return worker.count(good) == 0
        ? agent.succeedWithTimeLeft(agent.elapsedMillis())
        : keepLoad(agent, worker);
  }

  /** A load that no store can take must not keep it from other work. */
  private static Status keepLoad(Context agent, PersonState worker) {
    DELIVERS_AT.set(agent, agent.now() + worker.residence().millis(4 * RETRY_HOURS));
    return agent.fail(Inventories.FULL);
  }

  private static Status aim(
      Context agent, PersonState worker, @Nullable SiteState site, Reason otherwise) {
    if (site == null) {
      return agent.fail(otherwise);
    }
    TravelLeaf.aim(agent, worker, site, site.place());
    return agent.succeedWithTimeLeft(agent.elapsedMillis());
  }

  private static int loads(Context agent, PersonState worker) {
    int loads = 0;
    for (int good = TownZone.during(agent).parts.data().goods.size() - 1; good >= 0; good--) {
      loads += isLoad(worker, good) ? 1 : 0;
    }
    return loads;
  }

  /** A good that no store keeps stays in the pack, for the trade's next recipe. */
  private static boolean isLoad(PersonState worker, int good) {
    return worker.count(good) > 0 && worker.residence().offers().storing(good).size() > 0;
  }
}
