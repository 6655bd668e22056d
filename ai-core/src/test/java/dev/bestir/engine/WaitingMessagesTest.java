package dev.bestir.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Domain;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A host may give an id to a new entity while messages about the old one wait in the inbox. */
class WaitingMessagesTest {
  private static final EntityKey ATTACKER = Key.ofEntity("attacker");

  private final Engine engine =
      Engine.builder()
          .domain(Domain.of("brawl", words -> words.hostWrites(ATTACKER)))
          .profiles(Profiles.ofText("npc", "{identifier: npc, domains: [brawl]}"))
          .strict()
          .build();
  private final Inbox inbox = engine.inbox();
  private final Agent victim = engine.attach(1, "npc");

  @Test
  void noneReachesTheNextOwnerOfTheId() {
    inbox.postFact(1, ATTACKER, 2);
    inbox.postDetach(1);
    inbox.postGone(1);
    engine.gone(1);
    Agent heir = engine.attach(1, "npc");
    engine.drain();

    assertThat(heir.state()).isEqualTo(Agent.State.ACTIVE);
    assertThat(heir.facts().knows(ATTACKER)).isFalse();
  }

  @Test
  void noneBlamesTheNextOwnerOfTheId() {
    inbox.postFact(1, ATTACKER, 2);
    engine.gone(2);
    engine.drain();

    assertThat(victim.facts().knows(ATTACKER)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void aLaterOneMeansTheNextOwner(long recycled) {
    inbox.postFact(1, ATTACKER, 2);
    engine.gone(recycled);
    engine.attach(recycled, "npc");
    inbox.postFact(1, ATTACKER, 2);
    engine.drain();

    assertThat(engine.agent(1).facts().get(ATTACKER)).isEqualTo(2);
  }

  @Test
  void aHostThatPostsEverythingIsObeyedInOrder() {
    inbox.postGone(1);
    inbox.post(minds -> minds.attach(1, "npc"));
    inbox.postFact(1, ATTACKER, 2);
    engine.drain();

    assertThat(engine.agent(1).facts().get(ATTACKER)).isEqualTo(2);
  }

  @Test
  void aWriteDoesNotOvertakeCode() {
    inbox.postFact(7, ATTACKER, 2);
    inbox.post(minds -> minds.attach(7, "npc"));
    inbox.postFact(7, ATTACKER, 3);
    engine.drain();

    assertThat(engine.agent(7).facts().get(ATTACKER)).isEqualTo(3);
  }

  @Test
  void aWriteDoesNotOvertakeTheRemovalOfTheEntityThatItNames() {
    inbox.postFact(1, ATTACKER, 2);
    inbox.postGone(2);
    inbox.postFact(1, ATTACKER, 2);
    engine.drain();

    assertThat(victim.facts().get(ATTACKER)).isEqualTo(2);
  }

  @Test
  void aFullInboxStillTakesAWriteInPlaceOfOneBeforeCode() {
    Inbox small = inbox.reserve(2);
    small.postFact(1, ATTACKER, 2);
    small.post(minds -> victim.facts().set(ATTACKER, 3));

    assertThat(small.postFact(1, ATTACKER, 4)).isTrue();
    assertThat(small.postFact(1, ATTACKER, 5)).isTrue();
    assertThat(small.postFact(2, ATTACKER, 5)).isFalse();
    engine.drain();
    assertThat(victim.facts().get(ATTACKER)).isEqualTo(5);
  }
}
