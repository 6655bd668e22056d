package dev.bestir.domain;

import static dev.bestir.engine.Rig.DONE;
import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.sequence;
import static dev.bestir.tree.Trees.subtree;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Rig;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Service;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExtendingTest {
  private static final Domain FARM = Domain.of("farm", ExtendingTest::farm);

  private final Rig rig = Rig.strict();

  private static void farm(Vocabulary words) {
    words.tree("pause", seconds(1));
    words.tree("chore", sequence(subtree("pause")));
    words.goal("Work").wants(DONE.isTrue());
    words.action("reap").effect(DONE.set(true)).cost(2).runs(subtree("chore"));
    words.action("glean").effect(DONE.set(true)).cost(3).runs(anHour());
  }

  @Test
  void anotherDomainReplacesAnActionsCostAndTree() {
    rig.start(
        "Work",
        "reap, glean",
        words -> {
          words.uses(FARM);
          words.amendAction("farm:glean", action -> action.cost(1).runs(rig.busy("stoop")));
        });
    rig.tick();

    assertThat(rig.diary).containsExactly("goal Work", "begin glean", "stoop starts");
  }

  @Test
  void aProfileScalesAnActionsCostAndWhatItDoesNotListIsNeverDone() {
    Rig other = Rig.strict();
    Agent scaled =
        rig.start("Work", "{name: reap, cost_factor: 2}, glean", words -> words.uses(FARM));
    Agent limited = other.start("Work", "glean", words -> words.uses(FARM));
    rig.tick();
    other.tick();

    assertThat(List.of(scaled, limited)).extracting(Agent::action).containsOnly("glean");
  }

  @Test
  void aNameIsQualifiedOnlyWhereItIsAmbiguous() {
    Agent agent =
        rig.start(
            "'farm:Work', 'test:Work'",
            "reap",
            words -> {
              words.uses(FARM);
              words.goal("Work").priority(1).runs(anHour());
            });
    rig.tick();

    assertThat(rig.diary).containsExactly("goal farm:Work", "begin reap");
    assertThatThrownBy(() -> agent.setGoalEnabled("Work", false))
        .hasMessageContaining("could be any of");
  }

  @Test
  void aBorrowedSubtreeKeepsItsOwnDomainsMeaningOfAName() {
    rig.start(
        "Help",
        "",
        words -> {
          words.uses(FARM);
          words.tree("pause", seconds(50));
          words.goal("Help").runs(sequence(subtree("farm:chore"), subtree("pause")));
        });

    assertThat(rig.runUntil("succeeded Help")).isEqualTo(51_050);
  }

  @Test
  void enginesFromOneBuilderShareNoStateAndNoServices() {
    Service<Runnable> bell = Service.of(Runnable.class);
    Cell.OfInt rung = Cell.ofInt("rung").perZone();
    List<String> heard = new ArrayList<>();
    Engine quiet =
        rig.boot(
            "",
            "",
            words -> {
              words.cells(rung);
              words.provides(bell, zone -> () -> heard.add("default"));
              words.everyTick(
                  "ring",
                  zone -> {
                    zone.service(bell).run();
                    rung.set(zone, rung.get(zone) + 1);
                  });
            });
    Runnable own = () -> heard.add("host's");
    Engine loud = rig.builder.host(own).build();

    Stream.of(quiet, loud, loud).forEach(engine -> engine.tick(ofMillis(50)));

    assertThat(heard).containsExactly("default", "host's", "host's");
    assertThat(List.of(rung.get(quiet.context()), rung.get(loud.context()))).containsExactly(1, 2);
  }
}
