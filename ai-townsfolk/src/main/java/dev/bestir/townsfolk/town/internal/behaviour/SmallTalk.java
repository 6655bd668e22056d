package dev.bestir.townsfolk.town.internal.behaviour;

import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.town.internal.state.PersonState;
import dev.bestir.townsfolk.town.internal.state.RumourBook;
import dev.bestir.townsfolk.town.internal.state.SiteState;
import dev.bestir.townsfolk.town.internal.state.TownState;
import dev.bestir.townsfolk.town.internal.state.TownZone;
import dev.bestir.tree.Context;
import java.util.Objects;

/** Residents who are at one site talk, and pass their rumours on. */
final class SmallTalk {
  private static final int MOST_PARTNERS = 2;

  private SmallTalk() {}

  static void withOthersHere(Context agent, PersonState person) {
    SiteState site = person.site();
    TownState town = person.residence();
    RumourBook rumours = TownZone.during(agent).parts.rumours;
    int count = site == null ? 0 : town.residentCount();
    int first = (int) (agent.random() * count);
    for (int i = 0, partners = 0; i < count && partners < MOST_PARTNERS; i++) {
      PersonState other = town.resident((first + i) % count);
      Context partner =
          !other.equals(person) && Objects.equals(other.heading(), site) && other.site() != null
              ? other.livingAgent()
              : null;
      if (partner != null && !partner.is(Townsfolk.ASLEEP)) {
        rumours.tell(person, other);
        rumours.tell(other, person);
        partners++;
      }
    }
  }
}
