package dev.bestir.engine.saving;

import static dev.bestir.engine.saving.Smithy.ticked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.SnapshotException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnapshotTest {
  private static final int TICKS = 70;

  @Test
  @Tag("slow")
  void aSaveOnAnyTickOfAWalkAWaitAndACraftGoesOnAsTheUnbrokenRun() {
    Smithy unbroken = new Smithy();
    long digest = ticked(unbroken.workshop(), TICKS).digest();
    Set<String> actions = new HashSet<>();

    for (int tick = 0; tick <= TICKS; tick++) {
      Smithy smithy = new Smithy();
      Engine saved = ticked(smithy.workshop(), tick);
      actions.add(saved.agent(1).action());
      Engine loaded = smithy.engine();

      assertThat(loaded.load(saved.save()).isExact()).isTrue();
      assertThat(loaded.save()).isEqualTo(saved.save());
      assertThat(ticked(loaded, TICKS - tick).digest()).as("saved on %d", tick).isEqualTo(digest);
      assertThat(smithy.trace).isEqualTo(unbroken.trace);
      assertThat(Smithy.FORGED.get(loaded.context())).isEqualTo(1);
    }
    assertThat(actions).contains("walk", "heat", "craft", "Doze");
  }

  @Test
  void loadingReplacesWhatTheEngineHad() {
    Engine engine = ticked(new Smithy().workshop(), 10);
    byte[] snapshot = engine.save();
    long later = ticked(engine, 30).digest();
    Agent old = engine.agent(1);
    engine.attach(8, "smith").join(Smithy.GUILD, 9);
    engine.gone(101);
    engine.setCalendar(9, 1);

    assertThat(engine.load(snapshot).agents()).isEqualTo(2);

    assertThat(old.state()).isEqualTo(Agent.State.DETACHED);
    assertThat(old.goal()).isNull();
    assertThat(engine.agent(8)).isNull();
    assertThat(engine.context().hour()).isEqualTo(7.5);
    assertThat(ticked(engine, 30).digest()).isEqualTo(later);
  }

  @Test
  void theDigestSeesAgentsGroupsAndTheZone() {
    Engine engine = new Smithy().workshop();
    List<Long> digests = new ArrayList<>(List.of(engine.digest()));
    for (Runnable change :
        List.<Runnable>of(
            () -> engine.facts().set(Smithy.PRICE, 41),
            () -> engine.agent(3).facts().set(Smithy.DUES, 13),
            () -> Smithy.MOTTO.set(engine.context().other(1), "Other"),
            () -> engine.tickNanos(1))) {
      change.run();
      digests.add(engine.digest());
    }
    assertThat(digests).doesNotHaveDuplicates();
  }

  @Test
  void aTruncationOrAFlippedBitIsRefusedAndChangesNothing() {
    byte[] good = ticked(new Smithy().workshop(), 10).save();
    Engine engine = ticked(new Smithy().workshop(), 30);
    long digest = engine.digest();

    for (int at = 0; at < good.length; at += at < 20 ? 1 : 29) {
      byte[] cut = Arrays.copyOf(good, at);
      byte[] flipped = good.clone();
      flipped[at] ^= 16;
      assertThatThrownBy(() -> engine.load(cut))
          .isInstanceOf(SnapshotException.class)
          .hasMessageContaining("truncated");
      assertThatThrownBy(() -> engine.load(flipped)).isInstanceOf(SnapshotException.class);
    }
    assertThat(engine.digest()).isEqualTo(digest);
  }

  @Test
  void aFileIsReplacedWholeAndNoDraftIsLeft(@TempDir Path folder) throws IOException {
    Engine engine = new Smithy().workshop();
    Path file = folder.resolve("zone.bin");
    Path occupied = Files.createDirectories(folder.resolve("folder/full")).getParent();

    engine.save(file);
    ticked(engine, 5).save(file);

    assertThat(file).hasBinaryContent(engine.save());
    assertThatThrownBy(() -> engine.save(occupied))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining(occupied.toString());
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("zone.bin", "folder");
  }

  @Test
  void savingWorksInAMessageAndIsRefusedInALeaf() {
    Smithy smithy = new Smithy();
    Engine engine = ticked(smithy.workshop(), 5);
    byte[] outside = engine.save();
    List<byte[]> inside = new ArrayList<>();

    engine.inbox().post(zone -> inside.add(zone.save()));
    smithy.whileWalking = context -> engine.save();

    assertThatThrownBy(() -> ticked(engine, 1)).hasMessageContaining("post it to the inbox");
    assertThat(inside).containsExactly(outside);
  }
}
