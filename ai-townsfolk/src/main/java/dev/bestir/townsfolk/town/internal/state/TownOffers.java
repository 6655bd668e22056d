package dev.bestir.townsfolk.town.internal.state;

import dev.bestir.townsfolk.town.internal.data.ResidentNeed;
import dev.bestir.townsfolk.town.internal.data.TownData;
import java.util.List;
import java.util.stream.Stream;

/** What the sites of one town advertise, with an index for each offer. Immutable. */
public final class TownOffers {
  public final SiteIndex food;
  public final SiteIndex stores;
  private final List<SiteIndex> byGood;
  private final List<SiteIndex> byRecipe;
  private final List<SiteIndex> byNeed;

  TownOffers(TownData data, List<SiteState> sites) {
    byGood =
        data.goods.stream()
            .map(
                good -> new SiteIndex(sites, site -> site.type().stock().get(good.index()) != null))
            .toList();
    byRecipe =
        data.recipes.stream()
            .map(recipe -> new SiteIndex(sites, site -> site.type().recipes().contains(recipe)))
            .toList();
    byNeed =
        Stream.of(ResidentNeed.values())
            .map(need -> new SiteIndex(sites, site -> site.type().spec().meets().contains(need)))
            .toList();
    stores = new SiteIndex(sites, site -> !site.type().spec().stock().isEmpty());
    food =
        new SiteIndex(
            sites,
            site ->
                data.goods.stream()
                    .anyMatch(
                        good ->
                            good.spec().food() && site.type().stock().get(good.index()) != null));
  }

  public SiteIndex storing(int good) {
    return byGood.get(good);
  }

  SiteIndex offering(TownData.Recipe recipe) {
    return byRecipe.get(recipe.index());
  }

  public SiteIndex meeting(ResidentNeed need) {
    return byNeed.get(need.ordinal());
  }
}
