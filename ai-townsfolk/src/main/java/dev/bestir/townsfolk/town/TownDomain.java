package dev.bestir.townsfolk.town;

import dev.bestir.combat.CombatDomain;
import dev.bestir.domain.Domain;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Lens;
import dev.bestir.profile.Profiles;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.internal.state.NeedRates;
import dev.bestir.townsfolk.town.internal.TownLens;
import dev.bestir.townsfolk.town.internal.behaviour.AlarmBehaviour;
import dev.bestir.townsfolk.town.internal.behaviour.BedBehaviour;
import dev.bestir.townsfolk.town.internal.behaviour.JobBehaviour;
import dev.bestir.townsfolk.town.internal.behaviour.MealBehaviour;
import dev.bestir.townsfolk.town.internal.behaviour.ResidentSense;
import dev.bestir.townsfolk.town.internal.behaviour.VisitBehaviour;
import dev.bestir.townsfolk.town.internal.data.TownChecks;
import dev.bestir.townsfolk.town.internal.data.TownData;
import dev.bestir.townsfolk.town.internal.state.TownZone;
import java.util.function.BiConsumer;

/**
 * The domain of a town's residents, and of the sections of a town file. The host needs only {@link
 * dev.bestir.world.Bodies}, and may supply a {@link TownHost} and {@link HostInventories}.
 * Residents have the needs, the postures and {@code ASLEEP} of {@link Townsfolk}.
 */
public final class TownDomain implements Domain {
  /** Makes the domain. All instances are alike. */
  public TownDomain() {}

  /** Returns the profile {@code resident}, which suits every trade. */
  public static Profiles profiles() {
    return Profiles.onClasspath(TownDomain.class, "resident.yaml");
  }

  /** Returns the town file of {@code village}, which lives on grain, game and timber. */
  public static Profiles village() {
    return Profiles.onClasspath(TownDomain.class, "village.yaml");
  }

  /** Returns the town file of {@code port}, which lives on fish and iron. */
  public static Profiles port() {
    return Profiles.onClasspath(TownDomain.class, "port.yaml");
  }

  /**
   * Returns a domain to add beside this one, which gives the name and the {@code profile} of each
   * entry under {@code towns} to a check at every load. Only the host knows which archetypes it can
   * spawn. The check refuses an entry by throwing IllegalArgumentException, whose message is
   * reported at the entry's line.
   */
  public static Domain profileCheck(BiConsumer<String, String> check) {
    return Domain.of(
        "town_profiles",
        words -> words.checksData(loaded -> TownChecks.checkProfiles(loaded, check)));
  }

  /** Returns "town". */
  @Override
  public String name() {
    return "town";
  }

  @Override
  public void declare(Vocabulary words) {
    words.uses(new CombatDomain());
    words.mayUse(TownHost.SERVICE, HostInventories.SERVICE);
    TownData.declare(words);
    words.checksData(TownChecks::check);
    TownZone.declare(words);
    words.contributes(Lens.SERVICE, new TownLens());
    // Senses run in the order of these declarations, and digests depend on it.
    NeedRates.declare(words);
    ResidentSense.declare(words);
    MealBehaviour.declare(words);
    BedBehaviour.declare(words);
    VisitBehaviour.declare(words);
    JobBehaviour.declare(words);
    AlarmBehaviour.declare(words);
  }
}
