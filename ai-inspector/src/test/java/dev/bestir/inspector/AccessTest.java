package dev.bestir.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.engine.Lens;
import dev.bestir.tree.Context;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AccessTest {
  private final Inn inn = new Inn(2).open();
  private final Inspector inspector = Inspector.start(inn.engine);
  private final URI page = inspector.uri();
  private final String host = Client.host(page);

  @AfterEach
  void close() throws InterruptedException {
    inspector.close();
    inn.close();
  }

  private String get(String path, String headers) throws IOException {
    return Client.request(page, "GET " + path, headers, "");
  }

  @Test
  void everyPathNeedsTheToken() throws IOException {
    assertThat(page.getHost()).isEqualTo("127.0.0.1");
    assertThat(get(page.getPath(), host)).contains(" 200 ", "default-src 'self'", "<title>Bestir");
    try (Inspector other = Inspector.start(inn.engine)) {
      for (String root :
          List.of("/", other.uri().getPath(), page.getPath().substring(0, 20) + "/")) {
        for (String path : List.of("", "main.js", "events", "view", "command")) {
          assertThat(get(root + path, host)).contains(" 403 ", "wrong token");
        }
      }
    }
  }

  @Test
  void otherHostsAndOriginsAreRefusedButATunnelIsNot() throws IOException {
    for (String headers :
        List.of(
            "Host: game.test",
            "Host: localhost.game.test",
            "Accept: */*",
            host + "\r\nOrigin: http://game.test",
            host + "\r\nOrigin: null",
            host + "\r\nOrigin: http://127.0.0.1:1")) {
      assertThat(get(page.getPath(), headers)).as(headers).contains(" 403 ", "Refused");
    }
    assertThat(get(page.getPath(), "Host: localhost:9\r\nOrigin: http://localhost:9"))
        .contains(" 200 ");
  }

  @Test
  void onlyThePagesOwnFilesAreServed() throws IOException {
    for (String name : List.of("../Server.class", "%2e%2e/page/main.js", "missing.js")) {
      assertThat(get(page.getPath() + name, host)).contains(" 404 ");
    }
  }

  @Test
  void controlIsOffUntilTheHostTurnsItOn() throws IOException {
    for (String command :
        List.of("pause", "step", "speed", "hold", "pursue", "cancel", "reset", "reload")) {
      assertThat(Client.post(inspector, "command", "zone=zone&entity=1&speed=2&command=" + command))
          .contains(" 403 ", "has not turned");
    }
    assertThatThrownBy(inspector::reload).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void badFormsAreRefusedByName() throws IOException {
    try (Client client = new Client(inspector)) {
      assertThat(client.look("selected=Alys")).contains(" 400 ", "selected must be a whole number");
      assertThat(client.look("minX=0&minY=0&maxX=NaN&maxY=1")).contains(" 400 ", "maxX must be");
      assertThat(client.look("minX=5&minY=0&maxX=1&maxY=1")).contains(" 400 ", "maxX must be");
      assertThat(client.look("query=%zz")).contains(" 400 ", "URL-encoded");
      assertThat(client.look("query=" + "a".repeat(5000))).contains(" 413 ", "4096 bytes");
    }
  }

  @Test
  void aBusyPortIsNamed() {
    assertThatThrownBy(() -> Inspector.builder().port(page.getPort()).start())
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining("port " + page.getPort());
  }

  @Test
  void browsersThatStopReadingAreDroppedWhileTheEngineTicksOn() throws Exception {
    String longName = "n".repeat(4_000_000);
    Lens wordy =
        new Lens() {
          @Override
          public String nameOf(Context zone, long entity) {
            return longName;
          }
        };
    List<Socket> stalled = new ArrayList<>();
    try (Inn crowded = new Inn(2, wordy).open()) {
      inspector.remove("zone");
      inspector.add("crowded", crowded.engine);
      for (int seat = 0; seat < 8; seat++) {
        stalled.add(openStream());
        assertThat(status(stalled.get(seat))).endsWith("200");
      }
      assertThat(get(page.getPath() + "events", host)).contains(" 503 ", "8 browsers");
      long ticks = crowded.engine.stats().ticks();

      String status = "";
      for (int tries = 0; tries < 150 && !status.endsWith("200"); tries++) {
        Thread.sleep(200);
        try (Socket next = openStream()) {
          status = status(next);
        }
      }
      assertThat(status).endsWith("200");
      assertThat(crowded.engine.stats().ticks()).isGreaterThan(ticks + 20);
    } finally {
      for (Socket socket : stalled) {
        socket.close();
      }
    }
  }

  private Socket openStream() throws IOException {
    return Client.send(page, "GET " + page.getPath() + "events", host, "");
  }

  private static String status(Socket socket) throws IOException {
    return new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8);
  }
}
