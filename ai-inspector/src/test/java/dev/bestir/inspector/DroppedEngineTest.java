package dev.bestir.inspector;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Engine;
import java.io.IOException;
import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;

class DroppedEngineTest {
  private static WeakReference<Engine> showAndDrop(Inspector inspector) {
    Engine engine = new Inn(1).engine;
    inspector.add("dungeon", engine);
    engine.tick(ofSeconds(1));
    return new WeakReference<>(engine);
  }

  @Test
  void theInspectorKeepsNoEngineThatTheHostHasDroppedAndLosesNoOther() throws IOException {
    try (Inspector inspector = Inspector.builder().start()) {
      Engine kept = new Inn(1).engine;
      inspector.add("inn", kept);
      kept.drain();
      WeakReference<Engine> dropped = showAndDrop(inspector);
      for (int tries = 0; tries < 5 && !dropped.refersTo(null); tries++) {
        System.gc();
      }

      assertThat(dropped.refersTo(null)).isTrue();
      try (Client client = new Client(inspector)) {
        assertThat(client.await(update -> true).get("zones")).hasToString("[\"inn\"]");
      }
      kept.drain();
    }
  }
}
