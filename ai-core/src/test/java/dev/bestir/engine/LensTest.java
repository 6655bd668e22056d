package dev.bestir.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Domain;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.PlaceKey;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Trees;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class LensTest {
  private static final PlaceKey CAMP = Key.ofPlace("camp");
  private static final EntityKey FRIEND = Key.ofEntity("friend");
  private static final Cell.OfText SAID = Cell.ofText("said").perAgent();

  private record Naming(String prefix) implements Lens {
    @Override
    public String nameOf(Context zone, long entity) {
      return prefix + entity;
    }

    @Override
    public String describe(Context zone, long place) {
      return prefix + " at " + place;
    }

    @Override
    public List<Panel> panels(Context agent) {
      return List.of(new Panel(prefix, List.of()));
    }
  }

  private static EngineBuilder camp(Lens lens) {
    Domain domain =
        words -> {
          words.contributes(Lens.SERVICE, lens);
          words.hostWrites(CAMP, FRIEND);
          words.cells(SAID);
          words.onAttach(agent -> SAID.set(agent, "meet #7 @cafe"));
          words
              .goal("Wait")
              .availableWhen(FRIEND.isUnknown())
              .runs(Trees.waitFor(Duration.ofSeconds(1)));
        };
    return Engine.builder()
        .domain(Domain.of("camp", domain))
        .profiles(Profiles.ofText("scout.yaml", "identifier: scout\ngoals: [Wait]"));
  }

  private static Explanation explain(Engine engine) {
    Agent scout = engine.attach(1, "scout");
    scout.facts().set(CAMP, -255);
    scout.facts().set(FRIEND, 7);
    return scout.explain();
  }

  @Test
  void explanationsNamePlacesAndEntitiesButLeaveTextAlone() {
    Explanation explanation = explain(camp(new Naming("$tent")).build());

    assertThat(explanation.toString()).contains("camp = $tent at -255", "friend is $tent7)");
    assertThat(explanation.cells()).containsEntry("camp:said", "meet #7 @cafe");
  }

  @Test
  void theHostAnswersFirstAndListsAreJoined() {
    Engine engine = camp(new Naming("domain")).host(new Naming("host")).build();

    assertThat(explain(engine).toString()).contains("friend = host7 (host)");
    assertThat(engine.lens().panels(engine.context().other(1)))
        .extracting(Lens.Panel::title)
        .containsExactly("host", "domain");
  }

  @Test
  void aLensThatThrowsCostsOnlyItsWords() {
    Lens broken =
        new Lens() {
          @Override
          public String nameOf(Context zone, long entity) {
            throw new IllegalStateException("no names today");
          }
        };

    assertThat(explain(camp(broken).build()).toString()).contains("friend = #7");
  }
}
