package dev.bestir.world.route;

import static dev.bestir.world.route.Drawing.at;
import static dev.bestir.world.route.Drawing.legs;
import static dev.bestir.world.route.Drawing.walkerOn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class FlatRouteTest {
  private static final int PLENTY = 1_000_000;

  private final RouteSearch search = new RouteSearch();

  @Test
  void aBedTwoCellsAwayThroughAWallIsReachedByTheDoor() {
    Router router = walkerOn(Drawing.of("..........", "#########.", ".........."));

    search.begin(router, at(0, 0), 0.5, 0, 2.5, 2, PLENTY, null);

    assertThat(search.finish()).isEqualTo(RouteStatus.FOUND);
    assertThat(legs(search)).containsExactly("WALK (9, 0, 0)", "WALK (9, 0, 2)", "WALK (2, 0, 2)");
    assertThat(search.length()).isEqualTo(18);
  }

  @Test
  void somethingSolidCanBeApproachedButNotEntered() {
    Router router = walkerOn(Drawing.of("....#"));

    assertThat(route(router, at(0, 0), at(4, 0))).isEqualTo(RouteStatus.GOAL_BLOCKED);
    search.begin(router, at(0, 0), 4.5, 0, 0.5, 1, PLENTY, null);
    search.finish();
    assertThat(legs(search)).containsExactly("WALK (3, 0, 0)");
  }

  @Test
  void sealedInBodiesLearnItInOneStepEachAndRecoverWhenTheDoorOpens() {
    FlatTerrain town = new FlatTerrain(300, 300);
    town.fill(0, 100, 299, 100, Terrain.SOLID);
    Router router = walkerOn(town);
    for (int door : new int[] {Terrain.SOLID, Terrain.OPEN, Terrain.SOLID}) {
      town.set(128, 100, door);
      for (int npc = 0; npc < 200; npc++) {
        RouteStatus status = route(router, at(npc, npc % 100), at(npc, 250));

        assertThat(status)
            .isEqualTo(door == Terrain.OPEN ? RouteStatus.FOUND : RouteStatus.UNREACHABLE);
        assertThat(search.steps() == 1).isEqualTo(door == Terrain.SOLID);
      }
    }
  }

  @Test
  void noStepCutsTheCornerOfAnLShapedCorridor() {
    Router router = walkerOn(Drawing.of("...", "##.", "##."));

    route(router, at(0, 0), at(2, 2));

    assertThat(legs(search)).containsExactly("WALK (2, 0, 0)", "WALK (2, 0, 2)");
    assertThat(router.canWalkStraight(1.5, 0, 0.5, 2.5, 0, 1.5)).isFalse();
    assertThat(router.canWalkStraight(1.9, 0, 0.5, 2.5, 0, 1.5)).isTrue();
  }

  @Test
  void nothingSlipsBetweenBlocksThatTouchAtACorner() {
    RouteMap map = new RouteMap(Drawing.of(".#", "#."));
    Router router = map.router(Abilities.WALKER);

    assertThat(route(router, at(0, 0), at(1, 1))).isEqualTo(RouteStatus.UNREACHABLE);
    assertThat(router.canWalkStraight(0.5, 0, 0.5, 1.5, 0, 1.5)).isFalse();
    assertThat(map.canSee(0.5, 0, 0.5, 1.5, 0, 1.5)).isFalse();
  }

  @Test
  void aRouteOverOpenGroundHasTwoWaypoints() {
    Router router = walkerOn(new FlatTerrain(500, 500));

    route(router, at(3, 5), at(480, 200));
    assertThat(search.waypoints()).isEqualTo(2);

    search.begin(router, at(3, 5), 480.5, 0, 200.5, 0, PLENTY, (x, y, z) -> 0);
    search.finish();
    assertThat(search.waypoints()).isEqualTo(2);
  }

  @Test
  void eachFailureHasItsOwnName() {
    Router router = walkerOn(Drawing.of("...~.#??."));

    assertThat(route(router, at(5, 0), at(0, 0))).isEqualTo(RouteStatus.START_BLOCKED);
    assertThat(route(router, at(0, 0), at(3, 0))).isEqualTo(RouteStatus.GOAL_BLOCKED);
    assertThat(route(router, at(0, 0), at(4, 0))).isEqualTo(RouteStatus.UNREACHABLE);
    assertThat(route(router, at(8, 0), at(7, 0))).isEqualTo(RouteStatus.UNLOADED);
    assertThat(route(router, at(7, 0), at(8, 0))).isEqualTo(RouteStatus.UNLOADED);
    assertThat(search.waypoints()).isZero();
  }

  @Test
  void runningOutOfStepsOrRoomIsALimitAndNeverNoRoute() {
    Router router = walkerOn(new FlatTerrain(200, 200));
    route(router, at(0, 0), at(199, 199));
    int needed = search.steps();

    search.begin(router, at(0, 0), at(199, 199), needed);
    assertThat(search.finish()).isEqualTo(RouteStatus.FOUND);
    search.begin(router, at(0, 0), at(199, 199), needed - 1);
    assertThat(search.finish()).isEqualTo(RouteStatus.LIMIT);
    assertThat(search.status().isNoRoute()).isFalse();
    assertThat(search.waypoints()).isZero();

    RouteSearch cramped = new RouteSearch(3);
    cramped.begin(router, at(0, 0), at(199, 199), PLENTY);
    assertThat(cramped.finish()).isEqualTo(RouteStatus.LIMIT);
  }

  @Test
  void aRouteTooDearToCountIsALimit() {
    Router router = walkerOn(new FlatTerrain(3000, 1));

    search.begin(router, at(0, 0), 2999.5, 0, 0.5, 0, PLENTY, (x, y, z) -> 1e300);

    assertThat(search.finish()).isEqualTo(RouteStatus.LIMIT);
  }

  @Test
  void anExtraCostTakesTheRouteAroundTwoPeopleTalking() {
    Router router = walkerOn(new FlatTerrain(11, 11));
    ExtraCost talk = (x, y, z) -> x == 5 && z >= 4 && z <= 6 ? 10 : x == 2 ? Double.NaN : -5;

    search.begin(router, at(0, 5), 10.5, 0, 5.5, 0, PLENTY, talk);
    search.finish();

    assertThat(search.cost()).isCloseTo(6 + 4 * Math.sqrt(2), within(1e-5));
    assertThat(search.length()).isCloseTo(search.cost(), within(1e-5));
  }

  @Test
  void aWideBodyNeedsAWideDoor() {
    FlatTerrain hall = Drawing.of("..#..", ".....", "..#..");
    RouteMap map = new RouteMap(hall);
    Router ogre = map.router(Abilities.WALKER.withSize(2, 3));

    assertThat(map.router(Abilities.WALKER).connected(at(0, 0), at(3, 0))).isTrue();
    assertThat(ogre.connected(at(0, 0), at(3, 0))).isFalse();
    hall.set(2, 2, Terrain.OPEN);
    assertThat(ogre.connected(at(0, 0), at(3, 0))).isTrue();
  }

  @Test
  void aTeleporterLeadsOneWayAndOnlyForThoseWhoCanUseIt() {
    RouteMap map = new RouteMap(Drawing.of("..#.."));
    map.addPortal(Portal.of(7, Portal.Kind.TELEPORT, at(1, 0), at(4, 0), 1));
    Router router = map.router(Abilities.WALKER);

    route(router, at(0, 0), at(3, 0));
    assertThat(legs(search))
        .containsExactly("WALK (1, 0, 0)", "PORTAL (4, 0, 0)", "WALK (3, 0, 0)");
    assertThat(search.portal(1)).isEqualTo(7);
    assertThat(router.connected(at(3, 0), at(0, 0))).isFalse();
    assertThat(map.router(Abilities.WALKER.withPortals()).connected(at(0, 0), at(3, 0))).isFalse();

    map.removePortal(7);
    assertThat(router.connected(at(0, 0), at(3, 0))).isFalse();
  }

  @Test
  void aShortRouteInAnEndlessWorldReadsOnlyWhatIsNear() {
    int[] furthest = {0};
    Terrain endless =
        new Terrain() {
          @Override
          public int cell(int x, int y, int z) {
            furthest[0] = Math.max(furthest[0], Math.max(Math.abs(x + 30_000_000), Math.abs(z)));
            return OPEN;
          }

          @Override
          public boolean isFlat() {
            return true;
          }
        };

    route(walkerOn(endless), at(-30_000_010, -10), at(-29_999_990, 10));

    assertThat(legs(search)).containsExactly("WALK (-29999990, 0, 10)");
    assertThat(furthest[0]).isLessThan(100);
  }

  private RouteStatus route(Router router, long from, long to) {
    search.begin(router, from, to, PLENTY);
    return search.finish();
  }
}
