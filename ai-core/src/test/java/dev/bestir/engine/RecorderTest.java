package dev.bestir.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.sun.management.ThreadMXBean;
import dev.bestir.domain.Domain;
import dev.bestir.engine.Recording.Kind;
import dev.bestir.fact.EntityKey;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.tree.Trees;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecorderTest {
  private static final EntityKey FOE = Key.ofEntity("foe");
  private static final Reason NEAREST = Reason.of("it is the nearest");

  @TempDir Path folder;

  /** Everyone walks east at a unit a second, on the row of its own id. */
  private static class Track implements Lens {
    @Override
    public String nameOf(Context zone, long entity) {
      return entity == 1 ? "Åsa" : null;
    }

    @Override
    public boolean visit(Context zone, long entity, Visitor visitor) {
      visitor.visit(entity, (double) zone.now() / 1000, (double) -entity);
      return true;
    }
  }

  private static Rig workers(Lens lens, int count) {
    Rig rig = Rig.strict();
    rig.builder.host(lens);
    rig.boot(
        "Work, Flee",
        "",
        words -> {
          words.goal("Work").runs(Rig.anHour());
          Rig.fleeing(words);
        });
    rig.attachAll(count);
    rig.engine().removeListener(rig);
    return rig;
  }

  /** Agent 1 changes goal twice in each two seconds. */
  private static void scare(Rig rig, int ticks) {
    for (int i = 0; i < ticks; i++) {
      rig.engine().inbox().postFact(1, Rig.DANGER, i % 40 >= 20);
      rig.tick();
    }
  }

  @Test
  void itKeepsEachDecisionWithTheEnginesOwnReason() {
    Rig rig = workers(new Track(), 2);
    FlightRecorder recorder = rig.engine().recorder().start(100_000);
    scare(rig, 40);
    Decision fled = rig.engine().agent(1).decision();
    rig.engine().agent(1).detach();

    Recording recording = recorder.recording();
    assertThat(recording.entriesOf(1))
        .extracting(Recording.Entry::kind, Recording.Entry::subject, Recording.Entry::detail)
        .containsExactly(
            tuple(Kind.GOAL, "Work", ""),
            tuple(Kind.GOAL, "Flee", "Work"),
            tuple(Kind.GOAL, "", "Flee"),
            tuple(Kind.DETACHED, "", ""));
    assertThat("Flee, because " + recording.entriesOf(1).get(1).why())
        .isEqualTo(fled.toString())
        .contains("danger");
    assertThat(recording.entriesOf(1).get(1).time()).isBetween(1000L, 1200L);
    assertThat(recording.agents())
        .extracting(
            Recording.Actor::entity,
            Recording.Actor::name,
            Recording.Actor::archetype,
            Recording.Actor::goal)
        .containsExactly(tuple(2L, "", "npc", "Work"), tuple(1L, "Åsa", "npc", ""));
  }

  @Test
  void aDeathIsRecordedWithOrWithoutAGoal() {
    Rig rig = workers(new Track(), 2);
    rig.engine().agent(2).setGoalEnabled("Work", false);
    rig.run(1);
    FlightRecorder recorder = rig.engine().recorder().start(100_000);
    rig.engine().agent(1).setState(Agent.State.DYING);
    rig.engine().agent(2).setState(Agent.State.DYING);

    assertThat(recorder.recording().entries())
        .extracting(Recording.Entry::entity, Recording.Entry::kind)
        .containsExactly(tuple(1L, Kind.DIED), tuple(1L, Kind.GOAL), tuple(2L, Kind.DIED));
    recorder.recording().write(folder.resolve("run.rec"));
    assertThat(Recording.read(folder.resolve("run.rec"))).isEqualTo(recorder.recording());
  }

  @Test
  void eachAgentThatHadAnIdIsListedAsItself() {
    Engine engine =
        Engine.builder()
            .host(new Track())
            .domain(Domain.of("test", words -> words.goal("Work").runs(Rig.anHour())))
            .profiles(
                Profiles.ofText("ox", "{identifier: ox, goals: [Work]}")
                    .and(Profiles.ofText("elk", "{identifier: elk, goals: [Work]}")))
            .build();
    FlightRecorder recorder = engine.recorder().start(100_000);
    for (String archetype : List.of("ox", "ox", "elk")) {
      engine.gone(1);
      engine.attach(1, archetype);
      engine.tick(Duration.ofSeconds(1));
    }
    assertThat(recorder.recording().agents())
        .extracting(Recording.Actor::archetype, Recording.Actor::name, Recording.Actor::goal)
        .containsExactly(tuple("ox", "", ""), tuple("ox", "", ""), tuple("elk", "Åsa", "Work"));

    engine.gone(1);
    assertThat(recorder.recording().agents())
        .extracting(Recording.Actor::archetype)
        .containsExactly("ox", "ox", "elk");
  }

  @Test
  void itKeepsChoicesAndFailedSteps() {
    Rig rig = Rig.strict();
    rig.start(
            "Work",
            "",
            words -> {
              words.hostWrites(FOE);
              words
                  .goal("Work")
                  .runs(
                      Trees.leaf(
                          "pick",
                          agent -> {
                            agent.reportChoice(FOE, NEAREST);
                            return Status.FAILURE;
                          }));
            })
        .facts()
        .set(FOE, 7);
    rig.engine().recorder().start(100_000);
    rig.run(1);

    assertThat(rig.engine().recorder().recording().entries())
        .extracting(Recording.Entry::kind, Recording.Entry::detail, Recording.Entry::why)
        .contains(tuple(Kind.CHOICE, "#7", "it is the nearest"), tuple(Kind.FAILED, "", "failed"));
  }

  @Test
  void itNotesWhereEachFullAgentIsOnceASecond() {
    Rig rig = workers(new Track(), 70);
    rig.tick();
    FlightRecorder recorder = rig.engine().recorder().start(1_000_000);
    rig.run(10);

    List<Recording.Position> positions = recorder.recording().positions();
    assertThat(positions)
        .hasSize(700)
        .allSatisfy(
            at -> {
              assertThat(at.x() - (double) at.time() / 1000).isBetween(-0.04, 0.04);
              assertThat(at.y()).isEqualTo((double) -at.entity());
            });
    assertThat(positions.stream().map(Recording.Position::entity).distinct()).hasSize(70);

    rig.tier = Detail.REDUCED;
    rig.run(10);
    assertThat(recorder.recording().positions()).noneMatch(at -> at.time() > 15_000);
  }

  @Test
  void aFullRecorderKeepsTheLatestAndSaysSinceWhen() {
    Rig rig = workers(new Track(), 3);
    FlightRecorder recorder = rig.engine().recorder().start(10_000);
    scare(rig, 20 * 600);

    Recording recording = recorder.recording();
    assertThat(recording.entries())
        .hasSize(125)
        .isSortedAccordingTo(Comparator.comparingLong(Recording.Entry::time));
    assertThat(recording.from()).isEqualTo(recorder.since()).isBetween(474_000L, 476_000L);
    assertThat(recording.positions())
        .hasSizeLessThan(210)
        .last()
        .matches(at -> at.time() > 599_000);
  }

  @Test
  void itNeverChangesTheRunEvenIfALensThrows() {
    Lens broken =
        new Lens() {
          @Override
          public Point locate(Context zone, long entity) {
            throw new IllegalStateException("lost");
          }
        };
    Rig plain = workers(new Track(), 5);
    Rig recorded = workers(new Track(), 5);
    Rig blind = workers(broken, 5);
    recorded.engine().recorder().start(10_000);
    blind.engine().recorder().start(10_000);
    for (Rig rig : List.of(plain, recorded, blind)) {
      scare(rig, 200);
    }

    assertThat(recorded.engine().recorder().recording().positions()).isNotEmpty();
    assertThat(blind.engine().recorder().recording().entries())
        .filteredOn(entry -> entry.kind() == Kind.FAULT)
        .hasSize(1);
    assertThat(List.of(recorded.engine().digest(), blind.engine().digest()))
        .containsOnly(plain.engine().digest());
  }

  @Test
  void aRecordedTickAllocatesNothing() {
    Rig rig = workers(new Track(), 20);
    FlightRecorder recorder = rig.engine().recorder().start(10_000).writeOnFault(folder);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    // The JVM itself allocates now and then as it compiles, so take the quietest stretch.
    long least = Long.MAX_VALUE;
    for (int stretch = 0; stretch < 24 && least > 0; stretch++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      scare(rig, 4000);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(least).isZero();
    assertThat(recorder.since()).isPositive();
  }

  @Test
  void aLoadBeginsANewHistoryAndStoppingEndsIt() {
    Rig rig = workers(new Track(), 1);
    FlightRecorder recorder = rig.engine().recorder().start(10_000);
    rig.run(1);
    byte[] saved = rig.engine().save();
    scare(rig, 100);
    rig.engine().load(saved);

    assertThat(recorder.recording().entries()).isEmpty();
    assertThat(recorder.since()).isEqualTo(1000);
    recorder.stop();
    assertThat(recorder.isOn()).isFalse();
    assertThatThrownBy(recorder::recording).hasMessageContaining("is off");
    assertThatThrownBy(() -> recorder.start(1)).hasMessageContaining("from 10,000");
  }

  @Test
  void faultsWriteAFewFilesAndSeldom() {
    Rig rig = new Rig();
    rig.start(
        Trees.run(
            "drop",
            agent -> {
              throw new IllegalStateException("dropped");
            }));
    rig.engine().recorder().start(100_000).writeOnFault(folder.resolve("new"));
    rig.run(1);
    rig.engine().gone(1);
    assertThat(Recording.read(folder.resolve("new/fault-1.rec")).entries())
        .anyMatch(entry -> entry.kind() == Kind.FAULT && entry.why().contains("dropped"));

    rig.attach(2);
    rig.run(58);
    assertThat(folder.resolve("new").toFile().list()).hasSize(1);
    rig.run(3600);
    assertThat(folder.resolve("new").toFile().list()).hasSize(5);
  }

  @Test
  void aFrozenStepWritesAFileEvenWhenTheEngineIsStrict() {
    Rig rig = Rig.strict();
    rig.start(rig.busy("stare"));
    rig.engine().recorder().start(100_000).writeOnFault(folder);

    assertThatThrownBy(() -> rig.run(600)).hasMessageContaining("no progress");
    assertThat(Recording.read(folder.resolve("fault-1.rec")).entries())
        .anyMatch(entry -> entry.why().contains("no progress for"));
  }

  @Test
  void aFolderThatCannotBeWrittenDoesNotStopTheEngine() throws IOException {
    Rig rig = new Rig();
    rig.start(rig.busy("stare"));
    rig.engine()
        .recorder()
        .start(100_000)
        .writeOnFault(Files.writeString(folder.resolve("a file"), ""));
    rig.run(600);

    assertThat(rig.engine().stats().frozenSteps()).isPositive();
  }

  private Recording written(Path file) {
    Rig rig = workers(new Track(), 3);
    rig.engine().recorder().start(100_000);
    scare(rig, 100);
    Recording recording = rig.engine().recorder().recording();
    recording.write(file);
    return recording;
  }

  @Test
  void aFileReadsBackTheSame() {
    Path file = folder.resolve("run.rec");
    Recording recording = written(file);

    assertThat(recording.ground()).isNotNull();
    assertThat(Recording.read(file)).isEqualTo(recording);
  }

  @Test
  void aBadFileIsRefusedWithTheCause() throws IOException {
    Path file = folder.resolve("run.rec");
    written(file);
    byte[] good = Files.readAllBytes(file);
    byte[] flipped = good.clone();
    flipped[40] ^= 1;
    byte[] newer = good.clone();
    newer[5]++;

    assertRefused(flipped, "checksum");
    assertRefused(resealed(newer), "newer release");
    assertRefused(Arrays.copyOf(good, 50), "truncated");
    assertRefused(new byte[] {1, 2, 3}, "not a flight recording");
    assertRefused(workers(new Track(), 1).engine().save(), "an engine's snapshot");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(256_000_001);
    }
    assertThatThrownBy(() -> Recording.read(file)).hasMessageContaining("at most 256 MB");
  }

  @Test
  void damageBehindAGoodChecksumIsReadOrRefusedButNeverCrashes() throws IOException {
    Path file = folder.resolve("run.rec");
    written(file);
    byte[] good = Files.readAllBytes(file);
    int refused = 0;
    for (int at = 11; at < good.length - 4; at++) {
      byte[] bad = good.clone();
      bad[at] ^= (byte) 0xc5;
      try {
        Recording.read(Files.write(file, resealed(bad)));
      } catch (SnapshotException refusal) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(good.length / 4);
  }

  private void assertRefused(byte[] data, String cause) throws IOException {
    Path file = Files.write(folder.resolve("bad.rec"), data);
    assertThatThrownBy(() -> Recording.read(file))
        .isInstanceOf(SnapshotException.class)
        .hasMessageContaining(cause);
  }

  private static byte[] resealed(byte[] data) {
    CRC32C crc = new CRC32C();
    crc.update(data, 0, data.length - 4);
    return ByteBuffer.wrap(data).putInt(data.length - 4, (int) crc.getValue()).array();
  }
}
