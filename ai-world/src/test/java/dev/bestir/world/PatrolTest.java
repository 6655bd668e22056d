package dev.bestir.world;

import static dev.bestir.world.Garrison.ALARM;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.bestir.fact.Key;
import dev.bestir.tree.Detail;
import dev.bestir.world.movement.Escorts;
import dev.bestir.world.movement.MovementDomain;
import dev.bestir.world.movement.SpawnDomain;
import dev.bestir.world.route.Terrain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Routes, and the escorts and timetables that walk them. */
class PatrolTest {
  private static final int[][] CORNERS = {{10, 10}, {30, 10}, {30, 30}, {10, 30}};
  private static final String TIMETABLE =
      """
      timetables:
        week:
          - {from: 22, to: 6, days: [friday], at: [50.5, 0, 50.5], activity: drink}
          - {from: 8, to: 12, route: square}
          - {from: 0, to: 24, days: [sunday], at: [5.5, 0, 60.5]}
      """;

  private final StringBuilder visits = new StringBuilder();
  private Garrison zone;
  private long guard;

  private static String square(String mode) {
    return """
        routes:
          square:
            mode: %s
            points:
              - at: [10.5, 0, 10.5]
              - {at: [30.5, 0, 10.5], wait_seconds: 20}
              - at: [30.5, 0, 30.5]
              - at: [10.5, 0, 30.5]
        """
        .formatted(mode);
  }

  private void start(String goals, String fields, String data) {
    zone = new Garrison(goals, fields, data);
    guard = zone.spawn(8, 10);
    zone.afterTick = this::noteVisit;
  }

  private void patrol(String mode) {
    start("FollowRoute", "movement: {route: square}", square(mode));
  }

  private void noteVisit() {
    for (int i = 0; i < CORNERS.length; i++) {
      if (zone.distance(guard, CORNERS[i][0], CORNERS[i][1]) < 0.7
          && !visits.toString().endsWith("" + (i + 1))) {
        visits.append(i + 1);
      }
    }
  }

  private double untilVisits(int count) {
    return zone.until(() -> visits.length() >= count);
  }

  @ParameterizedTest
  @CsvSource({"loop, 123412341", "back_and_forth, 123432123"})
  void aRouteRepeatsInItsOrder(String mode, String order) {
    patrol(mode);
    untilVisits(9);
    assertThat(visits.toString()).isEqualTo(order);
  }

  @Test
  void aRouteThatIsWalkedOnceEndsAtItsLastPointAndStartsAtItsFirst() {
    patrol("once");
    zone.world.move(guard, 29, 0, 35);
    zone.play(200);
    assertThat(visits.toString()).isEqualTo("1234");
    assertThat(zone.agent(guard).goal()).isNull();
    assertThat(zone.agent(guard).facts().get(MovementDomain.ON_ROUTE)).isFalse();
    assertThat(zone.agent(guard).explain().toString()).contains("routes: square, finished");
  }

  @ParameterizedTest
  @EnumSource(Detail.class)
  void aLapWithItsWaitTakesAsLongInEveryTier(Detail tier) {
    patrol("loop");
    zone.tier = tier;
    zone.until(() -> zone.distance(guard, 30, 10) < 0.7);
    double laps = 0;
    for (int lap = 0; lap < 5; lap++) {
      laps += zone.until(() -> zone.distance(guard, 30, 10) > 5);
      laps += zone.until(() -> zone.distance(guard, 30, 10) < 0.7);
    }
    assertThat(laps / 5).isCloseTo(20 + 78 / 2.0, within(1.0));
  }

  @Test
  void aGuardWhoIsDrawnAwayAndSavedResumesAtThePointItWasGoingTo() {
    patrol("back_and_forth");
    untilVisits(5);
    zone.play(2);
    zone.agent(guard).facts().set(ALARM, true);
    zone.play(1);
    zone.world.move(guard, 12, 0, 27);
    zone.engine.load(zone.engine.save());
    zone.agent(guard).facts().set(ALARM, false);
    untilVisits(8);
    assertThat(visits.toString()).isEqualTo("12343212");
  }

  @ParameterizedTest
  @CsvSource({"loop, 1241241", "once, 12"})
  void onlyARouteThatRepeatsPassesOverAPointThatIsWalledIn(String mode, String order) {
    patrol(mode);
    for (int i = 0; i < 25; i++) {
      Scene.terrain(zone.world).set(28 + i % 5, 28 + i / 5, i == 12 ? Terrain.OPEN : Terrain.SOLID);
    }
    zone.play(120);
    assertThat(visits.toString()).isEqualTo(order);
    assertThat(zone.agent(guard).explain().lastFailure().reason()).isEqualTo(Walk.NO_ROUTE);
  }

  @Test
  void aReloadMovesShortensAndRemovesARouteUnderAWalker() {
    start("FollowRoute", "", square("loop"));
    SpawnDomain.setRoute(zone.context(guard), "Square");
    untilVisits(3);
    zone.engine.reload(
        zone.with("routes: {square: {points: [{at: [60.5, 0, 9.5]}, {at: [60.5, 0, 30.5]}]}}"));
    assertThat(zone.until(() -> zone.distance(guard, 60, 30) < 0.7)).isLessThan(16);

    zone.engine.reload(zone.with(""));
    zone.play(1);
    assertThat(zone.agent(guard).goal()).isNull();
    assertThat(zone.agent(guard).explain().toString()).contains("the files no longer have");
  }

  @Test
  void aTimetableFollowsTheHourAndTheWeekdayWhicheverWayTheCalendarJumps() {
    start("FollowRoute, KeepTimetable", "movement: {timetable: week}", square("loop") + TIMETABLE);
    // Day, hour, and then the goal and activity. Day 0 is a Monday.
    String[] expected = {
      "4 23 KeepTimetable drink",
      "5 5 KeepTimetable drink",
      "5 6 null ",
      "4 5 null ",
      "5 23 null ",
      "13 9 FollowRoute ",
      "-1 13 KeepTimetable ",
      "-2 0 KeepTimetable drink"
    };
    for (String line : expected) {
      String[] parts = line.split(" ", -1);
      zone.engine.setCalendar(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
      zone.play(60);
      assertThat(zone.agent(guard).goal() + " " + MovementDomain.activity(zone.context(guard)))
          .as(line)
          .isEqualTo(parts[2] + " " + parts[3]);
    }
    assertThat(zone.distance(guard, 50, 50)).isLessThan(0.7);
    assertThat(visits.length()).isGreaterThan(2);
  }

  private long escort() {
    start("Escort", "movement: {route: square}", square("once"));
    long player = zone.player(8, 12);
    zone.play(5);
    assertThat(zone.distance(guard, 8, 10)).isZero();
    Escorts.begin(zone.context(guard), player);
    return player;
  }

  private Escorts.Stage stage() {
    return zone.agent(guard).facts().get(Escorts.STAGE);
  }

  @Test
  void anEscortWaitsForThePlayerGoesOnAndArrivesOnce() {
    long player = escort();
    zone.play(25);
    assertThat(stage()).isEqualTo(Escorts.Stage.WAITING);
    assertThat(zone.distance(guard, player)).isBetween(10.0, 11.2);

    zone.engine.load(zone.engine.save());
    zone.afterTick =
        () -> {
          noteVisit();
          zone.world.move(player, zone.pose(guard).x(), 0, zone.pose(guard).z() + 3);
        };
    zone.play(100);
    assertThat(visits.toString()).isEqualTo("1234");
    assertThat(zone.outcomes).containsExactly("ARRIVED with " + player);
  }

  @ParameterizedTest
  @CsvSource({"dawdles, 35, 37", "runs off, 0, 1", "dies, 0, 1", "logs out, 0, 1"})
  void anEscortFailsWhenItIsLeftAndCanBeginAgain(String how, double least, double most) {
    long player = escort();
    switch (how) {
      case "runs off" -> zone.world.move(player, 90, 0, 90);
      case "dies" -> zone.world.damage(player, 100, Key.NONE);
      case "logs out" -> zone.world.remove(player);
      default -> {}
    }
    assertThat(zone.until(() -> stage() == Escorts.Stage.FAILED)).isBetween(least, most);
    zone.play(5);
    assertThat(zone.outcomes).singleElement().asString().startsWith("FAILED");
    assertThat(zone.agent(guard).goal()).isNull();

    Escorts.begin(zone.context(guard), zone.player(14, 12));
    zone.until(() -> zone.distance(guard, 10, 10) < 0.7);
    Escorts.cancel(zone.context(guard));
    zone.play(1);
    assertThat(stage()).isEqualTo(Escorts.Stage.NONE);
    assertThat(zone.outcomes).hasSize(1);
  }

  @Test
  void anEscortNeedsARouteWithAnEnd() {
    start("Escort", "movement: {route: square}", square("loop"));
    assertThatThrownBy(() -> Escorts.begin(zone.context(guard), 5)).hasMessageContaining("'once'");
  }
}
