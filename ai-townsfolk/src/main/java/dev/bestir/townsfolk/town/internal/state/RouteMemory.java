package dev.bestir.townsfolk.town.internal.state;

import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import dev.bestir.world.Places;
import dev.bestir.world.Spots;

/**
 * The lengths of the ways between sites, where those aren't straight. It spares route searches, and
 * gives unloaded residents their travel times. It is a saved hash table that forgets the entry
 * nearest to its expiry.
 */
public final class RouteMemory {
  /** How near a site one must be to use it, and how near to count as setting out from it. */
  public static final double REACH = 1.5;

  private static final double AT_THE_SITE = 3.5;
  private static final int ROWS_A_SITE = 8;
  private static final int PROBES = 4;
  private static final double ROUTE_HOURS = 7 * 24;
  private static final double CUT_OFF_HOURS = 1;

  private static final Cell.OfLong PAIR = Cell.ofLong("pair");
  private static final Cell.OfReal LENGTH = Cell.ofReal("length");
  private static final Cell.OfLong EXPIRES_AT = Cell.ofLong("expires_at");
  static final Table TABLE =
      Table.of("ways", TableRow.MOST_ROWS, PAIR, LENGTH, EXPIRES_AT).perZone();

  private final Context zone;

  RouteMemory(Context zone) {
    this.zone = zone;
  }

  /** Grows by doubling, since what is in the table is lost each time. */
  void makeRoomFor(int sites) {
    int wanted =
        Math.min(
            TableRow.MOST_ROWS, Integer.highestOneBit(Math.max(64, sites * ROWS_A_SITE * 3 / 2)));
    TableRow.addRows(zone, TABLE, Math.max(0, wanted - TABLE.size(zone)));
  }

  /** Returns the length of a resident's way from where it is to a site, which may be infinite. */
  public double length(Context agent, PersonState person, long here, SiteState site) {
    SiteState origin = TownParts.at(person.parts.sites, person.get(PersonState.ORIGIN));
    boolean atOrigin = origin != null && Places.distance(here, origin.place()) <= AT_THE_SITE;
    boolean unloaded =
        ResidentLocation.isUnloaded(agent, person) || !Spots.isLoaded(agent, site.place());
    double straight = Places.distance(here, site.place());
    int row = rowFor(pair(person, site));
    // An unloaded way can't be measured again, so its length is kept. A cut-off must always lapse.
    if (TABLE.get(zone, row, PAIR) == pair(person, site)
        && ((unloaded && TABLE.get(zone, row, LENGTH) >= 0)
            || zone.now() < TABLE.get(zone, row, EXPIRES_AT))) {
      double length = TABLE.get(zone, row, LENGTH);
      if (atOrigin || length < 0) {
        return length < 0 ? Double.POSITIVE_INFINITY : Math.max(straight, length);
      }
    }
    double length = unloaded ? Double.NaN : Spots.routeLength(agent, site.place(), REACH);
    if (length == Double.POSITIVE_INFINITY) {
      noteCutOff(person, site);
    } else if (atOrigin && length > straight + REACH) {
      store(person, site, length, ROUTE_HOURS);
    } else if (atOrigin
        && !Double.isNaN(length)
        && TABLE.get(zone, row, PAIR) == pair(person, site)) {
      store(person, site, length, 0);
    }
    return Double.isNaN(length) ? straight : length;
  }

  /** Returns whether there is a way from where a resident is to a site, as far as is known. */
  public boolean leadsTo(Context agent, PersonState person, SiteState site) {
    return length(agent, person, ResidentLocation.of(agent), site) != Double.POSITIVE_INFINITY;
  }

  public void noteCutOff(PersonState person, SiteState site) {
    store(person, site, -1, CUT_OFF_HOURS);
  }

  private void store(PersonState person, SiteState site, double length, double hours) {
    int row = rowFor(pair(person, site));
    TABLE.set(zone, row, PAIR, pair(person, site));
    TABLE.set(zone, row, LENGTH, length);
    TABLE.set(zone, row, EXPIRES_AT, zone.now() + site.town().millis(hours));
  }

  /** One who has been nowhere yet shares its ways with nobody. */
  private static long pair(PersonState person, SiteState site) {
    int origin = person.get(PersonState.ORIGIN);
    return (long) (origin == 0 ? -TableRow.number(person) : origin) << Integer.SIZE
        | TableRow.number(site);
  }

  /** Returns the row that has the pair, or else the one to put it in. */
  private int rowFor(long pair) {
    int rows = TABLE.size(zone);
    int first = (int) (((pair * 0x9E37_79B9_7F4A_7C15L) >>> 33) % rows);
    int stalest = first;
    for (int i = 0; i < PROBES; i++) {
      int row = (first + i) % rows;
      if (TABLE.get(zone, row, PAIR) == pair) {
        return row;
      }
      stalest =
          TABLE.get(zone, row, EXPIRES_AT) < TABLE.get(zone, stalest, EXPIRES_AT) ? row : stalest;
    }
    return stalest;
  }
}
