package dev.bestir.townsfolk.internal.town;

import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Job;
import dev.bestir.townsfolk.Sites;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Simulates what time does to a town: crops grow, fruit ripens, logs burn and nights are cold. */
public final class TownEnvironment {
  /** A field's crop stage is saved as an index into this list, so its order is fixed. */
  private static final List<Job> FIELD_JOBS = List.of(Job.SOW, Job.TEND, Job.TEND, Job.HARVEST);

  private static final int GROWING_HOURS = 5;
  private static final int RIPENING_HOURS = 8;
  private static final int LOG_HOURS = 6;
  private static final long BURN_CHECK_MILLIS = 1000;
  private static final double FIRESIDE_TEMPERATURE = 22;
  private static final double FIRE_RADIUS = 4;

  public long hourMillis;
  long now;
  public double hour = 12;
  public double coldest = 2;
  public double warmest = 18;

  public @Nullable Job jobAt(TownEntity site) {
    if (site.kind == null || now < site.dueAt) {
      return null;
    }
    return switch (site.kind) {
      case FIELD -> FIELD_JOBS.get(Math.floorMod(site.cropStage, FIELD_JOBS.size()));
      case ORCHARD -> Job.PICK;
      case GROVE -> Job.FELL;
      case OVEN -> Job.BAKE;
      default -> null;
    };
  }

  public void worked(TownEntity site, Job job) {
    if (site.kind == Sites.Kind.FIELD) {
      site.cropStage = (site.cropStage + 1) % FIELD_JOBS.size();
      site.dueAt = job == Job.HARVEST ? now : now + GROWING_HOURS * hourMillis;
    } else if (job == Job.PICK) {
      site.dueAt = now + RIPENING_HOURS * hourMillis;
    }
  }

  public void makeReady(TownEntity field, Job job) {
    if (field.kind != Sites.Kind.FIELD || !FIELD_JOBS.contains(job)) {
      throw new IllegalArgumentException("Only a field can be made ready, to sow, tend or harvest");
    }
    field.cropStage = FIELD_JOBS.indexOf(job);
    field.dueAt = now;
  }

  /**
   * Burns the logs of each village's hearths once a second. Villages are spread over the ticks of
   * that second.
   */
  public void advance(TownRegistry registry, long time) {
    long from = Math.max(now, time - BURN_CHECK_MILLIS);
    now = time;
    for (long millis = from + 1; millis <= time; millis++) {
      for (long village = millis % BURN_CHECK_MILLIS;
          village < registry.villages();
          village += BURN_CHECK_MILLIS) {
        List<TownEntity> hearths = registry.sites(village, Sites.Kind.HEARTH);
        for (int i = 0; i < hearths.size(); i++) {
          burn(registry, hearths.get(i));
        }
      }
    }
  }

  public double temperature(List<TownEntity> hearths, Pose body) {
    double sinceColdest = Math.abs(hour - 3);
    double outdoors =
        coldest + (warmest - coldest) * Math.min(sinceColdest, 24 - sinceColdest) / 12;
    for (int i = 0; i < hearths.size(); i++) {
      TownEntity hearth = hearths.get(i);
      if (Math.abs(Places.x(hearth.place) - body.x()) <= FIRE_RADIUS
          && Math.abs(Places.z(hearth.place) - body.z()) <= FIRE_RADIUS
          && Math.abs(Places.y(hearth.place) - body.y()) <= FIRE_RADIUS
          && hearth.goods[Good.WOOD.ordinal()] > 0) {
        return Math.max(outdoors, FIRESIDE_TEMPERATURE);
      }
    }
    return Math.rint(outdoors);
  }

  private void burn(TownRegistry registry, TownEntity hearth) {
    long log = LOG_HOURS * hourMillis;
    while (hearth.goods[Good.WOOD.ordinal()] > 0 && hearth.dueAt != 0 && now >= hearth.dueAt) {
      registry.adjustStock(hearth, Good.WOOD, -1);
      hearth.dueAt += log;
    }
    if (hearth.goods[Good.WOOD.ordinal()] == 0) {
      hearth.dueAt = 0;
    } else if (hearth.dueAt == 0) {
      hearth.dueAt = now + log;
    }
  }
}
