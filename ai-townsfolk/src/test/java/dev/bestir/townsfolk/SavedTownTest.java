package dev.bestir.townsfolk;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.engine.Engine;
import dev.bestir.engine.SnapshotException;
import dev.bestir.townsfolk.grid.GridTown;
import dev.bestir.world.grid.GridWorld;
import dev.bestir.world.route.FlatTerrain;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

class SavedTownTest {
  /** Format 1 lists the goods without names or a count, so their number and order are fixed. */
  @Test
  void aTownIsSavedAsTheFirstReleaseSavedIt() {
    Hamlet hamlet = new Hamlet(9);
    long store = hamlet.store(Good.GRAIN, 0, StockPolicy.NONE, 3, 3);
    int amount = 1;
    for (Good good : List.of(Good.GRAIN, Good.BREAD, Good.MEAT, Good.FRUIT, Good.WOOD)) {
      amount += 2;
      hamlet.town.setStock(store, good, amount);
      hamlet.town.consume(store, good);
      hamlet.town.setPolicy(
          store, good, StockPolicy.upTo(30 + amount).withKeep(amount).withRationBelow(2 * amount));
    }
    hamlet.villager("idler", 5, 5);

    CRC32 checksum = new CRC32();
    checksum.update(hamlet.town.save());

    assertThat(checksum.getValue()).isEqualTo(3_214_831_309L);
  }

  /** This fails for a new good until a new format saves it. */
  @Test
  void everyGoodIsSaved() {
    Hamlet hamlet = new Hamlet(9);
    for (Good good : Good.values()) {
      long store = hamlet.store(good, 5, StockPolicy.upTo(9), 3, 3);

      GridTown restored = GridTown.restore(hamlet.world, hamlet.town.save());

      assertThat(restored.count(store, good)).isEqualTo(5);
      assertThat(restored.policy(store, good)).isEqualTo(StockPolicy.upTo(9));
      assertThat(restored.made(good)).isEqualTo(5);
    }
  }

  @Test
  void everyCutAndEveryFlippedByteIsRefused() {
    Hamlet hamlet = new Hamlet(9);
    hamlet.store(Good.WOOD, 5, StockPolicy.upTo(9), 3, 3);
    hamlet.villager("idler", 5, 5);
    byte[] saved = hamlet.town.save();
    assertThat(GridTown.restore(hamlet.world, saved).save()).isEqualTo(saved);

    for (int i = 0; i < saved.length; i++) {
      byte[] flipped = saved.clone();
      flipped[i] ^= 0x10;
      for (byte[] damaged : List.of(flipped, Arrays.copyOf(saved, i))) {
        assertThatThrownBy(() -> GridTown.restore(hamlet.world, damaged))
            .isInstanceOf(SnapshotException.class)
            .hasMessageContaining("saved town");
      }
    }
  }

  @Test
  void aTownThatIsDisconnectedHasNoEngine() {
    GridTown town = new GridTown(new GridWorld(new FlatTerrain(8, 8)), ofSeconds(50));
    town.connect(Engine.builder().build());
    town.tick();

    town.disconnect();

    assertThatThrownBy(town::tick).isInstanceOf(IllegalStateException.class);
  }
}
