package dev.bestir.townsfolk.town.internal.state;

import static java.util.Objects.requireNonNull;

import dev.bestir.townsfolk.town.HostInventories;
import dev.bestir.townsfolk.town.TownHost;
import dev.bestir.townsfolk.town.Towns;
import dev.bestir.townsfolk.town.internal.data.GoodSpec;
import dev.bestir.townsfolk.town.internal.data.TownData;
import dev.bestir.tree.Context;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the sites, people and towns of one engine share. */
public final class TownParts {

  final Context zone;
  final Runnable followReload;
  final TownHost host;
  final TextPool texts;
  public final StockLedger ledger;
  public final RumourBook rumours;
  public final RouteMemory routes;
  final List<TownState> towns = new ArrayList<>();
  final List<SiteState> sites = new ArrayList<>();
  final List<PersonState> people = new ArrayList<>();

  private @Nullable TownData data;

  /** {@code followReload} brings everything up to the engine's latest data. */
  TownParts(Context zone, Runnable followReload) {
    this.followReload = followReload;
    this.zone = zone;
    host = zone.has(TownHost.SERVICE) ? zone.service(TownHost.SERVICE) : new TownHost() {};
    texts = new TextPool(zone);
    ledger =
        new StockLedger(
            zone,
            host,
            zone.has(HostInventories.SERVICE) ? zone.service(HostInventories.SERVICE) : null);
    rumours = new RumourBook(zone, people, sites);
    routes = new RouteMemory(zone);
  }

  public TownHost host() {
    return host;
  }

  public SiteState site(int index) {
    return sites.get(index);
  }

  public TownData data() {
    return requireNonNull(data);
  }

  void use(TownData loaded) {
    data = loaded;
    ledger.use(loaded);
  }

  /** Refuses a change through an object that a load has replaced, and follows any reload. */
  void beforeChange(Object changed, boolean isCurrent) {
    if (!isCurrent) {
      throw new IllegalStateException(changed + " is from before a load: get it from Towns again");
    }
    followReload.run();
  }

  /** Returns the index of the good with this name. */
  int good(String name) {
    followReload.run();
    return name.equalsIgnoreCase(Towns.COINS)
        ? TownData.COINS
        : requireNonNull(data().good(GoodSpec.DATA.id(zone, name))).index();
  }

  /** Tables hold an index plus one, so that an empty column is nothing. */
  static <T> @Nullable T at(List<T> all, int number) {
    return number < 1 || number > all.size() ? null : all.get(number - 1);
  }
}
