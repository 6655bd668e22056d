package dev.bestir.townsfolk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.engine.SnapshotException;
import dev.bestir.townsfolk.grid.GridTown;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class SavedTownTest {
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
}
