package dev.bestir.townsfolk.town.internal.state;

import static java.util.Objects.requireNonNull;

import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Rumour;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.townsfolk.town.internal.data.DeedSpec;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each resident has seen or been told: the six rumours that weigh most with them. */
public final class RumourBook {
  static final int EACH = 6;

  private static final double KEPT_IN_TELLING = 0.8;
  private static final double FORGOTTEN_BELOW = 0.1;
  private static final double LOG_OF_2 = StrictMath.log(2);

  /** Like deeds of one doer within this time, such as burning plot after plot, are one rumour. */
  private static final double SAME_DEED_HOURS = 2;

  private static final Cell.OfInt DOER = Cell.ofInt("doer");
  private static final Cell.OfInt SITE = Cell.ofInt("site");
  private static final Cell.OfLong DEED = Cell.ofLong("deed");
  private static final Cell.OfLong DONE_AT = Cell.ofLong("done_at");

  /** The certainty before any fading, which is 1 only for a witness. */
  private static final Cell.OfReal TRUST = Cell.ofReal("trust");

  static final Table TABLE =
      Table.of("rumours", TableRow.MOST_ROWS, DEED, DONE_AT, TRUST, DOER, SITE).perZone();

  private final Context zone;
  private final List<PersonState> people;
  private final List<SiteState> sites;

  RumourBook(Context zone, List<PersonState> people, List<SiteState> sites) {
    this.zone = zone;
    this.people = people;
    this.sites = sites;
  }

  void addPerson() {
    TableRow.addRows(zone, TABLE, EACH);
  }

  void witness(PersonState witness, PersonState doer, long deed, @Nullable SiteState site) {
    learn(witness, TableRow.number(doer), deed, TableRow.number(site), zone.now(), 1);
  }

  /** Has one resident tell another all that it is sure enough of. Nobody tells on themselves. */
  public void tell(PersonState teller, PersonState listener) {
    for (int row = teller.row * EACH; row < (teller.row + 1) * EACH; row++) {
      int doer = TABLE.get(zone, row, DOER);
      if (doer != 0
          && doer != TableRow.number(listener)
          && certainty(teller, row) * KEPT_IN_TELLING >= FORGOTTEN_BELOW) {
        learn(
            listener,
            doer,
            TABLE.get(zone, row, DEED),
            TABLE.get(zone, row, SITE),
            TABLE.get(zone, row, DONE_AT),
            TABLE.get(zone, row, TRUST) * KEPT_IN_TELLING);
      }
    }
  }

  double opinion(PersonState holder, PersonState about) {
    double opinion = 0;
    for (int row = holder.row * EACH; row < (holder.row + 1) * EACH; row++) {
      opinion += TABLE.get(zone, row, DOER) == TableRow.number(about) ? weight(holder, row) : 0;
    }
    return Math.max(-1, Math.min(1, opinion));
  }

  List<Rumour> of(PersonState holder) {
    List<Rumour> rumours = new ArrayList<>();
    for (int row = holder.row * EACH; row < (holder.row + 1) * EACH; row++) {
      PersonState doer = TownParts.at(people, TABLE.get(zone, row, DOER));
      long deed = TABLE.get(zone, row, DEED);
      if (doer != null && certainty(holder, row) > 0) {
        SiteState site = TownParts.at(sites, TABLE.get(zone, row, SITE));
        String did =
            requireNonNull(DeedSpec.DATA.get(zone, deed))
                .wording()
                .replace("{site}", site == null ? "something" : site.name());
        rumours.add(
            new Known(
                doer,
                DeedSpec.DATA.name(zone, deed),
                site,
                TABLE.get(zone, row, TRUST) == 1,
                certainty(holder, row),
                doer.name() + " " + did));
      }
    }
    rumours.sort(Comparator.comparingDouble(Rumour::certainty).reversed());
    return List.copyOf(rumours);
  }

  void pardon(PersonState doer) {
    for (int row = 0; row < TABLE.size(zone); row++) {
      if (TABLE.get(zone, row, DOER) == TableRow.number(doer)) {
        TABLE.set(zone, row, DOER, 0);
      }
    }
  }

  private void learn(PersonState holder, int doer, long deed, int site, long doneAt, double trust) {
    int into = -1;
    double least =
        Math.abs(requireNonNull(DeedSpec.DATA.get(zone, deed)).opinion())
            * faded(holder, deed, doneAt, trust);
    for (int row = holder.row * EACH; row < (holder.row + 1) * EACH; row++) {
      if (TABLE.get(zone, row, DOER) == doer
          && TABLE.get(zone, row, DEED) == deed
          && Math.abs(TABLE.get(zone, row, DONE_AT) - doneAt)
              < holder.residence().millis(SAME_DEED_HOURS)) {
        TABLE.set(zone, row, TRUST, Math.max(trust, TABLE.get(zone, row, TRUST)));
        return;
      }
      double held = certainty(holder, row) == 0 ? -1 : Math.abs(weight(holder, row));
      if (held < least) {
        least = held;
        into = row;
      }
    }
    if (into >= 0) {
      TABLE.set(zone, into, DOER, doer);
      TABLE.set(zone, into, DEED, deed);
      TABLE.set(zone, into, SITE, site);
      TABLE.set(zone, into, DONE_AT, doneAt);
      TABLE.set(zone, into, TRUST, trust);
    }
  }

  private double weight(PersonState holder, int row) {
    DeedSpec deed = DeedSpec.DATA.get(zone, TABLE.get(zone, row, DEED));
    return deed == null ? 0 : deed.opinion() * certainty(holder, row);
  }

  private double certainty(PersonState holder, int row) {
    return TABLE.get(zone, row, DOER) == 0
        ? 0
        : faded(
            holder,
            TABLE.get(zone, row, DEED),
            TABLE.get(zone, row, DONE_AT),
            TABLE.get(zone, row, TRUST));
  }

  /** Returns 0 for what is forgotten, or no longer in the data, or known to one who has no town. */
  private double faded(PersonState holder, long deed, long doneAt, double trust) {
    DeedSpec spec = DeedSpec.DATA.get(zone, deed);
    if (spec == null || holder.town == null) {
      return 0;
    }
    double halfLives =
        (double) (zone.now() - doneAt) / (double) holder.town.millis(24 * spec.halfLifeDays());
    double certainty = trust * StrictMath.exp(-halfLives * LOG_OF_2);
    return certainty < FORGOTTEN_BELOW ? 0 : certainty;
  }

  /** A rumour as one resident knows it. */
  public record Known(
      Person doer,
      String deed,
      @Nullable Site site,
      boolean isWitnessed,
      double certainty,
      String text)
      implements Rumour {}
}
