package dev.bestir.minestom.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Engine;
import dev.bestir.minestom.MinestomAi;
import dev.bestir.townsfolk.Townsfolk;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.Rumour;
import dev.bestir.townsfolk.town.Site;
import dev.bestir.townsfolk.town.Town;
import dev.bestir.townsfolk.town.Towns;
import dev.bestir.tree.Reason;
import dev.bestir.world.Places;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.InstanceContainer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A village on a real server, whose chunks unload while the player is away. */
class VillageStoryTest {
  private static final int CHUNKS = 8;
  private static final int TICKS_AN_HOUR = 1_000;

  private final InstanceContainer world = HeadlessServer.flatWorld(CHUNKS);
  private final MinestomAi ai =
      DemoVillage.attach(world, Engine.builder().strict(), Places.of(0, 0, 0));
  private final Towns towns = Towns.of(ai.engine().context());
  private final Town town = towns.all().getFirst();
  private final Site bakery = town.sites("bakery").getFirst();

  @AfterEach
  void removeTheWorld() {
    HeadlessServer.remove(world);
  }

  @Test
  void whoeverBurnsTheFieldComesBackToDearerBreadAndABakerWhoKnows() {
    Player player = HeadlessServer.addPlayer(world, DemoVillage.at(bakery.place()).add(2, 0, 2));
    Person ash = towns.identify(player.getEntityId(), 7, "Ash");
    ash.setCount(Towns.COINS, 500);
    run(3);
    long before = bakery.priceToBuy(ash, "bread", 5);
    double listed = town.price("bread");
    assertThat(bakery.buy(ash, "bread", 5)).isEqualTo(Reason.DONE);

    List<Site> field = town.sites("field");
    player.teleport(DemoVillage.at(field.get(21).place())).join();
    run(0.01);
    field.forEach(plot -> plot.ruin(48));
    assertThat(towns.witness(ash, "arson", field.get(21))).isPositive();
    assertThat(bakery.keeper().rumours()).isEmpty();

    player.remove();
    setLoaded(false);
    long baked = towns.made("bread");
    run(48);
    assertThat(world.getEntities()).isEmpty();
    assertThat(towns.made("bread")).isGreaterThan(baked + 30);
    Map<Person, Long> whereabouts =
        town.residents().stream().collect(Collectors.toMap(person -> person, Person::place));
    setLoaded(true);
    Player again = HeadlessServer.addPlayer(world, new Pos(120, 0, 120));
    run(0.005);

    assertThat(whereabouts)
        .hasSize(60)
        .allSatisfy(
            (person, place) ->
                assertThat(
                        world
                            .getEntityById((int) person.entity())
                            .getDistance(DemoVillage.at(place)))
                    .isLessThan(2));
    assertThat(towns.identify(again.getEntityId(), 7, "Ash")).isSameAs(ash);
    assertThat(town.price("bread")).isGreaterThan(1.1 * listed);
    assertThat(bakery.priceToBuy(ash, "bread", 5)).isGreaterThan(Math.round(1.25 * before));
    assertThat(bakery.keeper().trade()).isEqualTo("baker");
    assertThat(bakery.keeper().rumours())
        .extracting(Rumour::text)
        .containsExactly("Ash set fire to field 22");

    long felled = towns.made("wood");
    run(4);
    assertThat(towns.made("wood")).isGreaterThan(felled);
    assertThat(ai.engine().stats().frozenSteps()).isZero();
  }

  @Test
  void residentsWalkInAndOutOfTheLoadedHalf() {
    for (int i = 0; i < CHUNKS * CHUNKS / 2; i++) {
      world.unloadChunk(CHUNKS / 2 + i % (CHUNKS / 2), i / (CHUNKS / 2));
    }
    Set<Integer> present = new HashSet<>();
    for (int hour = 0; hour < 12; hour++) {
      run(1);
      present.add(world.getEntities().size());
    }

    assertThat(present).hasSizeGreaterThan(3).allMatch(count -> count > 0 && count < 60);
    assertThat(towns.made("grain")).isGreaterThan(150);
    assertThat(town.residents())
        .allSatisfy(
            person ->
                assertThat(ai.engine().agent(person.entity()).facts().get(Townsfolk.HUNGER))
                    .isLessThan(80));
  }

  private void setLoaded(boolean loaded) {
    for (int i = 0; i < CHUNKS * CHUNKS; i++) {
      if (loaded) {
        world.loadChunk(i % CHUNKS, i / CHUNKS).join();
      } else {
        world.unloadChunk(i % CHUNKS, i / CHUNKS);
      }
    }
  }

  private void run(double hours) {
    for (int tick = 0; tick < hours * TICKS_AN_HOUR; tick++) {
      HeadlessServer.tick();
    }
  }
}
