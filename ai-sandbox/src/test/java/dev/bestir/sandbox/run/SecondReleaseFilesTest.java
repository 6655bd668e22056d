package dev.bestir.sandbox.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.combat.Fights;
import dev.bestir.combat.MobDomain;
import dev.bestir.engine.LoadReport;
import dev.bestir.engine.Recording;
import dev.bestir.engine.Stats;
import dev.bestir.profile.Profiles;
import dev.bestir.sandbox.dungeon.Dungeon;
import dev.bestir.sandbox.town.TownScenario;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Rumour;
import dev.bestir.townsfolk.town.Town;
import dev.bestir.townsfolk.town.Towns;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

/**
 * Opens a dungeon, a town and a recording that the second release wrote, with the profiles that it
 * wrote them from. Every later release must open them whole, so they are never written again.
 */
class SecondReleaseFilesTest {
  private static final long TICK_NANOS = 50_000_000;
  private static final long BOSS = 15;
  private static final long TANK = 16;
  private static final long PLAYER = 75;

  @Test
  void theBossFinishesTheCastThatItWasSavedIn() throws URISyntaxException {
    Saved saved = SaveFile.read(file("dungeon.bin")).saved();
    Scenario dungeon = Dungeon.restore(setup(Profiles.at(file("dungeon"))), saved);
    assertOpensWhole(dungeon, saved, 3);

    Fights fights = Fights.of(dungeon.engine());
    assertThat(fights.isCasting(BOSS)).isTrue();
    assertThat(fights.threat(BOSS, TANK)).isPositive();
    assertThat(dungeon.engine().agent(BOSS).facts().get(MobDomain.PHASE)).isEqualTo(2);

    List<String> log = new ArrayList<>();
    dungeon.narrate(log::add);
    play(dungeon, 40);
    assertThat(log).anyMatch(line -> line.contains("crushing blow hits Tank"));
  }

  @Test
  void theTownKeepsItsStockPricesJobsAndRumours() throws URISyntaxException {
    Saved saved = SaveFile.read(file("port.bin")).saved();
    Scenario port =
        TownScenario.restore(setup(null).withTown(Profiles.at(file("port.yaml")), false), saved);
    assertOpensWhole(port, saved, 74);

    Towns towns = Towns.of(port.engine().context());
    Town town = towns.all().get(0);
    assertThat(town.stock("fish")).isEqualTo(73);
    assertThat(town.price("fish")).isCloseTo(8.42, within(0.01));
    assertThat(towns.held(Towns.COINS)).isEqualTo(7423);
    assertThat(towns.personOf(PLAYER).count(Towns.COINS)).isEqualTo(123);
    assertThat(town.residents())
        .hasSize(60)
        .filteredOn(person -> !person.job().isEmpty())
        .hasSize(15);
    assertThat(town.residents())
        .flatMap(Person::rumours)
        .extracting(Rumour::text)
        .hasSize(3)
        .containsOnly("Ash set fire to cottage 1");

    long caught = towns.made("fish");
    play(port, 6_000);
    assertThat(towns.made("fish")).isGreaterThan(caught);
  }

  @Test
  void theRecordingKeepsItsDecisionsAndPositions() throws URISyntaxException {
    Recording recording = Recording.read(file("dungeon.rec"));

    assertThat(List.of(recording.from(), recording.to())).containsExactly(0L, 180_000L);
    assertThat(recording.agents())
        .hasSize(17)
        .extracting(Recording.Actor::entity, Recording.Actor::name, Recording.Actor::goal)
        .contains(tuple(BOSS, "bone king", "Fight"));
    assertThat(recording.entries())
        .hasSize(138)
        .extracting(
            Recording.Entry::time,
            Recording.Entry::kind,
            Recording.Entry::subject,
            Recording.Entry::detail,
            Recording.Entry::why)
        .contains(
            tuple(
                175_450L,
                Recording.Kind.GOAL,
                "Helpless",
                "Fight",
                "it is stunned or feared; Fight mattered less"),
            tuple(176_400L, Recording.Kind.DETACHED, "", "", ""));
    assertThat(recording.positions())
        .hasSize(744)
        .extracting(
            Recording.Position::time,
            Recording.Position::entity,
            Recording.Position::x,
            Recording.Position::y)
        .endsWith(tuple(180_000L, BOSS, 135.125, 11.5));
    assertThat(recording.calendar()).hasSize(181);
    assertThat(recording.ground().rows()).hasSize(47);
  }

  private Path file(String name) throws URISyntaxException {
    return Path.of(getClass().getResource("second-release/" + name).toURI());
  }

  private static Setup setup(Profiles profiles) {
    return new Setup(1, OptionalInt.empty(), OptionalInt.empty(), null, profiles, null);
  }

  /** A scenario keeps no report of its load, so its engine loads again. */
  private static void assertOpensWhole(Scenario scenario, Saved saved, int agents) {
    LoadReport report = scenario.engine().load(saved.engine());
    assertThat(report.changes()).isEmpty();
    assertThat(report.replanned()).isEmpty();
    assertThat(report.agents()).isEqualTo(agents);
  }

  private static void play(Scenario scenario, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      scenario.step(TICK_NANOS);
    }
    Stats stats = scenario.engine().stats();
    assertThat(stats.faults() + stats.frozenSteps()).isZero();
  }
}
