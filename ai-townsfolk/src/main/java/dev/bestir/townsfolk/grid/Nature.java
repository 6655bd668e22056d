package dev.bestir.townsfolk.grid;

import dev.bestir.townsfolk.Good;
import dev.bestir.townsfolk.Job;
import dev.bestir.townsfolk.Sites;
import dev.bestir.world.Places;
import dev.bestir.world.Pose;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What time does to a town: crops grow, fruit ripens, logs burn and nights are cold. */
final class Nature {
  private static final List<Job> FIELD_JOBS = List.of(Job.SOW, Job.TEND, Job.TEND, Job.HARVEST);
  private static final int GROWING_HOURS = 5;
  private static final int RIPENING_HOURS = 8;
  private static final int LOG_HOURS = 6;
  private static final long BURN_CHECK_MILLIS = 1000;
  private static final double FIRESIDE = 22;
  private static final double FIRE_RADIUS = 4;

  long hourMillis;
  long now;
  double hour = 12;
  double coldest = 2;
  double warmest = 18;

  @Nullable Job jobAt(Holder site) {
    if (site.kind == null || now < site.dueAt) {
      return null;
    }
    return switch (site.kind) {
      case FIELD -> FIELD_JOBS.get(Math.floorMod(site.stage, FIELD_JOBS.size()));
      case ORCHARD -> Job.PICK;
      case GROVE -> Job.FELL;
      case OVEN -> Job.BAKE;
      default -> null;
    };
  }

  void worked(Holder site, Job job) {
    if (site.kind == Sites.Kind.FIELD) {
      site.stage = (site.stage + 1) % FIELD_JOBS.size();
      site.dueAt = job == Job.HARVEST ? now : now + GROWING_HOURS * hourMillis;
    } else if (job == Job.PICK) {
      site.dueAt = now + RIPENING_HOURS * hourMillis;
    }
  }

  void makeReady(Holder field, Job job) {
    if (field.kind != Sites.Kind.FIELD || !FIELD_JOBS.contains(job)) {
      throw new IllegalArgumentException("Only a field can be made ready, to sow, tend or harvest");
    }
    field.stage = FIELD_JOBS.indexOf(job);
    field.dueAt = now;
  }

  /**
   * Looks at each village's hearths once a second, and at different villages on different ticks.
   */
  void advance(Register register, long time) {
    long from = Math.max(now, time - BURN_CHECK_MILLIS);
    now = time;
    for (long millis = from + 1; millis <= time; millis++) {
      for (long village = millis % BURN_CHECK_MILLIS;
          village < register.villages();
          village += BURN_CHECK_MILLIS) {
        List<Holder> hearths = register.sites(village, Sites.Kind.HEARTH);
        for (int i = 0; i < hearths.size(); i++) {
          burn(register, hearths.get(i));
        }
      }
    }
  }

  double temperature(List<Holder> hearths, Pose body) {
    double sinceColdest = Math.abs(hour - 3);
    double outdoors =
        coldest + (warmest - coldest) * Math.min(sinceColdest, 24 - sinceColdest) / 12;
    for (int i = 0; i < hearths.size(); i++) {
      Holder hearth = hearths.get(i);
      if (Math.abs(Places.x(hearth.place) - body.x()) <= FIRE_RADIUS
          && Math.abs(Places.z(hearth.place) - body.z()) <= FIRE_RADIUS
          && Math.abs(Places.y(hearth.place) - body.y()) <= FIRE_RADIUS
          && hearth.goods[Good.WOOD.ordinal()] > 0) {
        return Math.max(outdoors, FIRESIDE);
      }
    }
    return Math.rint(outdoors);
  }

  private void burn(Register register, Holder hearth) {
    long log = LOG_HOURS * hourMillis;
    while (hearth.goods[Good.WOOD.ordinal()] > 0 && hearth.dueAt != 0 && now >= hearth.dueAt) {
      register.change(hearth, Good.WOOD, -1);
      hearth.dueAt += log;
    }
    if (hearth.goods[Good.WOOD.ordinal()] == 0) {
      hearth.dueAt = 0;
    } else if (hearth.dueAt == 0) {
      hearth.dueAt = now + log;
    }
  }

  void write(DataOutputStream out) throws IOException {
    out.writeLong(hourMillis);
    out.writeLong(now);
    out.writeDouble(hour);
    out.writeDouble(coldest);
    out.writeDouble(warmest);
  }

  void read(DataInputStream in) throws IOException {
    hourMillis = in.readLong();
    now = in.readLong();
    hour = in.readDouble();
    coldest = in.readDouble();
    warmest = in.readDouble();
  }
}
