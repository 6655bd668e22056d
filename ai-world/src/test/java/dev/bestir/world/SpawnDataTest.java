package dev.bestir.world;

import static dev.bestir.world.Scene.cell;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.profile.SetupException;
import dev.bestir.tree.Context;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.movement.MovementDomain;
import dev.bestir.world.movement.Pets;
import dev.bestir.world.movement.SpawnDomain;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpawnDataTest {
  private static final String DATA =
      """
      spawns:
        gate: {route: east, home: [20.5, 0, 20.5], leash: 30}
        1042: {timetable: always}
      timetables:
        always: [{from: 0, to: 24, at: [5.5, 0, 40.5]}]
      routes:
        east: {mode: once, points: [{at: [40.5, 0, 5.5]}]}
        south: {mode: once, points: [{at: [5.5, 0, 60.5]}]}
      """;

  private final Garrison zone = new Garrison("FollowRoute, KeepTimetable", "", DATA);
  private final long guard = zone.spawn(5, 5);

  @Test
  void agentsOfOneArchetypeEachGoByTheirOwnSpawn() {
    long second = zone.spawn(5, 7);
    long third = zone.spawn(5, 9);
    long plain = zone.spawn(9, 9);
    SpawnDomain.assign(zone.context(guard), "gate");
    SpawnDomain.assign(zone.context(second), "1042");
    SpawnDomain.assign(zone.context(third), "GATE");
    SpawnDomain.setRoute(zone.context(third), "south");
    SpawnDomain.setLeash(zone.context(third), 12);
    zone.play(40);

    assertThat(zone.distance(guard, 40, 5)).isLessThan(0.7);
    assertThat(zone.distance(second, 5, 40)).isLessThan(0.7);
    assertThat(zone.distance(third, 5, 60)).isLessThan(0.7);
    assertThat(zone.distance(plain, 9, 9)).isZero();
    assertThat(zone.context(third).get(WorldDomain.HOME)).isEqualTo(cell(20, 20));
    assertThat(
            Stream.of(guard, second, third, plain)
                .map(id -> SpawnDomain.leash(zone.context(id), 99)))
        .containsExactly(30.0, 99.0, 12.0, 99.0);
  }

  @Test
  void itTravelsWithTheAgentAndFollowsTheFilesThatItFindsThere() {
    SpawnDomain.assign(zone.context(guard), "gate");
    zone.play(1);
    Garrison next =
        new Garrison("FollowRoute", "", DATA.replace("30", "45").replace("20.5", "7.5"));
    long body = next.player(5, 5);
    next.engine.importAgent(zone.agent(guard).export(), id -> body, Duration.ZERO);
    next.play(25);

    assertThat(next.distance(body, 40, 5)).isLessThan(0.7);
    assertThat(SpawnDomain.leash(next.context(body), 0)).isEqualTo(45);
    assertThat(next.context(body).get(WorldDomain.HOME)).isEqualTo(cell(7, 7));
  }

  @Test
  void aReloadChangesItAndAFaultyOneDoesNot() {
    SpawnDomain.assign(zone.context(guard), "gate");
    zone.engine.reload(zone.with(DATA.replace("30", "31")));
    assertThatThrownBy(() -> zone.engine.reload(zone.with(DATA.replace("30", "-1"))))
        .hasMessageContaining("data.yaml:2: 'spawns.gate.leash' must be");
    assertThat(SpawnDomain.leash(zone.context(guard), 0)).isEqualTo(31);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          route: east | route: eats | 2: 'spawns.gate.route' names 'eats', which no file has under 'routes'; did you mean 'east'?
          routes: | rotes: | 6: unknown section 'rotes'; did you mean 'routes'?
          leash: | leesh: | 2: unknown field 'leesh' in 'spawns.gate'; did you mean 'leash'?
          [20.5, 0, 20.5] | [20.5, 20.5] | 2: 'spawns.gate': 'home' must be [x, y, z], not a list of 2
          [40.5, 0, 5.5] | [.inf, 0, 5.5] | 7: 'routes.east.points[1].at[1]' must be
          south: {mode: once | south: {mode: loop | 8: 'routes.south': a route that repeats needs two different points
          [{at: [40.5, 0, 5.5]}] | [] | 7: 'routes.east': a route has 1 to 1,000 points, not 0
          to: 24 | to: 0 | 5: 'timetables.always[1]': the window is never open
          to: 24 | to: 24, route: east | 5: 'timetables.always[1]': a window has 'at' or 'route', not both
          to: 24 | to: 24, days: [munday] | 5: 'timetables.always[1].days[1]' must be one of
          1042 | a b | 3: a name under 'spawns' is up to 100 letters
          """)
  void aMistakeIsReportedOnceWithItsFileAndLine(String right, String wrong, String message) {
    assertThatThrownBy(() -> zone.engine.reload(zone.with(DATA.replace(right, wrong))))
        .isInstanceOfSatisfying(
            SetupException.class, faults -> assertThat(faults.problems()).hasSize(1))
        .hasMessageStartingWith("data.yaml:" + message);
  }

  @Test
  void namesAreCheckedAcrossFilesAndInProfiles() {
    Profiles more =
        Profiles.ofText("more.yaml", "spawns:\n  Gate: {}\n  tower: {route: south}")
            .and(
                Profiles.ofText(
                    "scout.yaml",
                    "identifier: scout\ngoals: [FollowRoute]\nmovement: {route: suth}"));
    assertThatThrownBy(() -> zone.engine.reload(zone.with(DATA).and(more)))
        .hasMessage(
            """
            more.yaml:2: 'Gate' is already under 'spawns', at data.yaml:2
            scout.yaml:3: 'movement.route' names 'suth', which no file has under 'routes'; \
            did you mean 'south'?\
            """);
  }

  @Test
  void aHostsWrongNameIsRefusedAndChangesNothing() {
    SpawnDomain.assign(zone.context(guard), "gate");
    assertThatThrownBy(() -> SpawnDomain.assign(zone.context(guard), "gait"))
        .hasMessage("There is no 'gait' under 'spawns'; did you mean 'gate'?");
    assertThat(SpawnDomain.leash(zone.context(guard), 0)).isEqualTo(30);
  }

  @Test
  void anyAgentCanBeAskedAndOneWithoutTheDomainCannotBeGivenAnything() {
    GridWorld world = Scene.open(8);
    Scene scene = new Scene(world, "");
    Context plain = scene.context(world.spawnAgent("npc", 1, 0, 1));
    assertThat(SpawnDomain.leash(plain, 40)).isEqualTo(40);
    assertThat(Pets.assisted(plain)).isEqualTo(Key.NONE);
    assertThat(MovementDomain.activity(plain)).isEmpty();
    assertThatThrownBy(() -> SpawnDomain.setLeash(plain, 5))
        .hasMessageContaining("under 'domains'");
    assertThatThrownBy(() -> Pets.setOwner(plain, 5)).hasMessageContaining("FollowOwner");
  }
}
