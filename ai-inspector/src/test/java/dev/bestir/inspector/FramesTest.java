package dev.bestir.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Lens;
import dev.bestir.tree.Context;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class FramesTest {
  @Test
  void sendsWhatIsInViewAndSamplesACrowdEvenly() throws Exception {
    try (Inn inn = new Inn(10_000).open();
        Inspector inspector = Inspector.start(inn.engine);
        Client client = new Client(inspector)) {
      assertThat(client.awaitPart("/map/extent").get("maxY").asDouble()).isGreaterThan(95);

      client.look("minX=10&minY=20&maxX=11&maxY=21");
      assertThat(client.awaitPart("/map/dots").findValuesAsText("entity"))
          .containsExactly("2010", "2011", "2110", "2111");

      client.look("minX=-1e9&minY=-1e9&maxX=1e9&maxY=1e9");
      JsonNode dots =
          client
              .await(update -> update.at("/frame/map/inView").asInt() == 10_000)
              .at("/frame/map/dots");
      assertThat(dots.size()).isBetween(700, 1500);
      assertThat(
              dots.findValues("y").stream().mapToDouble(JsonNode::asDouble).average().orElseThrow())
          .isBetween(45.0, 55.0);

      client.look("query=GUEST+%239876");
      assertThat(client.awaitPart("/found/rows").findValuesAsText("entity"))
          .containsExactly("9876");
    }
  }

  @Test
  void aHostWithNoMapGetsTheListAndIdsKeepEveryDigit() throws Exception {
    try (Inn inn = new Inn(1, new Lens() {});
        Inspector inspector = Inspector.start(inn.engine)) {
      inn.engine.attach(Inn.FAR_ID, "guest");
      inn.open();
      try (Client client = new Client(inspector)) {
        JsonNode frame = client.awaitPart("");
        assertThat(frame.get("map").isNull()).isTrue();
        assertThat(frame.at("/found/rows/1/entity").textValue()).isEqualTo("" + Inn.FAR_ID);
      }
    }
  }

  @Test
  void troublesFromBeforeAnyoneLookedAreReported() throws Exception {
    try (Inn inn = new Inn(1);
        Inspector inspector = Inspector.start(inn.engine)) {
      inn.engine.attach(9, "clown");
      for (int tick = 0; tick < 600; tick++) {
        inn.engine.tick(Duration.ofMillis(100));
      }
      inn.open();
      try (Client client = new Client(inspector)) {
        JsonNode frame = client.awaitPart("");
        assertThat(frame.at("/shelved/0/goal").asText()).isEqualTo("Eat");
        assertThat(frame.get("stuck").findValuesAsText("entity")).containsExactly("9");
        assertThat(frame.at("/faults/0/cause").asText()).contains("dropped");

        client.look("selected=1");
        assertThat(client.awaitPart("/selected/timeline").findValuesAsText("kind"))
            .contains("ENDED");
      }
    }
  }

  @Test
  void watchingChangesNothingInTheRun() throws Exception {
    Inn watched = new Inn(50);
    try (Inspector inspector = Inspector.start(watched.open().engine);
        Client client = new Client(inspector)) {
      client.look("selected=1&minX=0&minY=0&maxX=99&maxY=9&query=sing");
      client.await(update -> update.at("/frame/selected/timeline").size() > 4);
    } finally {
      watched.close();
    }
    Engine alone = new Inn(50).engine;
    while (alone.now() < watched.engine.now()) {
      alone.tick(Duration.ofMillis(50));
    }
    assertThat(watched.engine.save()).isEqualTo(alone.save());
  }

  @Test
  void aLensThatThrowsIsShownAndTheRestGoesOn() throws Exception {
    Lens broken =
        new Lens() {
          @Override
          public List<Shape> shapes(Context agent) {
            throw new IllegalStateException("out of chalk");
          }
        };
    try (Inn inn = new Inn(1, broken).open();
        Inspector inspector = Inspector.start(inn.engine);
        Client client = new Client(inspector)) {
      client.look("selected=1");
      JsonNode frame =
          client
              .await(update -> update.at("/frame/errors/0").asText().contains("out of chalk"))
              .get("frame");
      assertThat(frame.at("/selected/explanation/archetype").asText()).isEqualTo("guest");
      assertThat(frame.at("/costs/faults").asInt()).isZero();
    }
  }

  @Test
  void aStalledEngineIsReportedAndAnotherCanBeWatched() throws Exception {
    try (Inn stalled = new Inn(1);
        Inn running = new Inn(3).open();
        Inspector inspector = Inspector.start(stalled.engine).add("cellar", running.engine);
        Client client = new Client(inspector)) {
      assertThat(client.await(update -> true).get("problem").asText()).contains("neither ticking");
      client.look("zone=cellar");
      assertThat(client.awaitPart("/costs").get("agents").asInt()).isEqualTo(3);
    }
  }

  @Test
  void commandsReachTheHostAndClosingResumesIt() throws Exception {
    try (Inn inn = new Inn(1).open()) {
      try (Inspector inspector = inn.inspectWithControl()) {
        assertThat(Client.post(inspector, "command", "command=speed&speed=5")).contains(" 204 ");
        assertThat(Client.post(inspector, "command", "command=speed&speed=0")).contains(" 400 ");
        assertThat(inn.speed).isEqualTo(5);
        assertThat(Client.post(inspector, "command", "zone=inn&entity=7&command=reset"))
            .contains(" 404 ", "#7 is not an agent");
        assertThat(Client.post(inspector, "command", "zone=inn&entity=1&command=pursue&goal=Fly"))
            .contains(" 400 ", "Fly");
        Client.post(inspector, "command", "command=pause");
        assertThat(inn.isPaused()).isTrue();
      }
      assertThat(inn.isPaused()).isFalse();
    }
  }

  @Test
  void aSearchDoesNotWaitAFrameForEachSliceOfAgents() throws Exception {
    try (Inn inn = new Inn(20_000).open();
        Inspector inspector = Inspector.start(inn.engine);
        Client client = new Client(inspector)) {
      client.awaitPart("/costs");
      client.look("query=19999");
      client.awaitPart("/found");
      JsonNode second = client.awaitPart("/found");
      assertThat(second.get("searching").asBoolean()).isFalse();
      assertThat(second.at("/rows/0/entity").asText()).isEqualTo("19999");
    }
  }
}
