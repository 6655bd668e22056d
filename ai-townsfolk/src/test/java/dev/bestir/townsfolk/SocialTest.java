package dev.bestir.townsfolk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Trait;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Order;
import dev.bestir.fact.Key;
import dev.bestir.tree.Context;
import dev.bestir.world.Places;
import dev.bestir.world.WorldDomain;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SocialTest {
  private final Hamlet hamlet = new Hamlet(9);

  private Agent withCompany(double company, double x) {
    Agent idler = hamlet.villager("idler", x, 40);
    idler.overrideFacts().set(Townsfolk.COMPANY, company);
    return idler;
  }

  private static long partner(Agent agent) {
    return agent.facts().get(Townsfolk.MEETING);
  }

  @Test
  void twoAgreeWalkToTheSquareTalkPartAndRememberEachOther() {
    long well = hamlet.site(Sites.Kind.SQUARE, 40, 50);
    Agent lonely = withCompany(20, 32);
    Agent other = withCompany(75, 48);

    hamlet.runUntil(70, lonely, "talk done");
    hamlet.run(0.2);

    assertThat(hamlet.count(other, "talk done")).isEqualTo(1);
    for (Agent agent : List.of(lonely, other)) {
      assertThat(Places.distance(agent.facts().get(WorldDomain.PLACE), hamlet.town.place(well)))
          .isLessThan(8);
      assertThat(agent.facts().get(Townsfolk.COMPANY)).isGreaterThan(95);
      assertThat(partner(agent)).isEqualTo(Key.NONE);
    }
    assertThat(Townsfolk.liking(hamlet.engine.context().other(lonely.entity()), other.entity()))
        .isNotZero();
  }

  @Test
  void aWaitForOneWhoIsRemovedFailsOnTheNextTurnAndTheWaiterLooksElsewhere() {
    Agent waiter = withCompany(20, 40);
    Agent removed = withCompany(75, 44);
    hamlet.runUntil(10, () -> "talk".equals(waiter.action()));
    Agent third = withCompany(75, 50);

    hamlet.town.remove(removed.entity());

    hamlet.runUntil(0.6, waiter, "talk target gone");
    hamlet.runUntil(10, () -> partner(waiter) == third.entity());
  }

  @Test
  void oneWhoIsCalledAwayEndsTheTalkForBoth() {
    Agent stays = withCompany(20, 40);
    Agent leaves = withCompany(75, 44);
    hamlet.runUntil(10, () -> "talk".equals(leaves.action()));
    hamlet.run(8);

    leaves.order(Order.hold());

    hamlet.runUntil(0.6, stays, "talk the other was called away");
    assertThat(stays.facts().get(Townsfolk.COMPANY)).isLessThan(20);
  }

  @Test
  void eachTakesUpThePastimeOfItsStrongestTrait() {
    List<String> pastimes = List.of("admireView", "fish", "playDice", "pray", "spar");
    List.of(
            Sites.Kind.LOOKOUT,
            Sites.Kind.POND,
            Sites.Kind.TAVERN,
            Sites.Kind.SHRINE,
            Sites.Kind.YARD)
        .forEach(kind -> hamlet.site(kind, 60, 60));
    List<Trait> traits =
        List.of(Trait.CURIOSITY, Trait.CAUTION, Trait.SOCIABILITY, Trait.FEAR, Trait.AGGRESSION);
    List<Agent> bored =
        IntStream.range(0, 15).mapToObj(i -> hamlet.villager("idler", 10 + i, 10)).toList();
    bored.forEach(agent -> agent.overrideFacts().set(Townsfolk.FUN, 10));

    hamlet.run(1);

    for (Agent agent : bored) {
      Context mind = hamlet.engine.context().other(agent.entity());
      Trait strongest =
          Collections.max(traits, Comparator.comparingDouble(trait -> trait.of(mind)));
      assertThat(agent.action()).isEqualTo(pastimes.get(traits.indexOf(strongest)));
    }
    assertThat(bored.stream().map(Agent::action).distinct()).hasSizeGreaterThan(2);
  }
}
