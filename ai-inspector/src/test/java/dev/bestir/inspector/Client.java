package dev.bestir.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.util.Objects;
import java.util.function.Predicate;

/** Speaks to an inspector as its page does, over plain sockets, so that any header can be set. */
final class Client implements AutoCloseable {
  private final URI page;
  private final Socket stream;
  private final BufferedReader events;
  private final int viewer;

  Client(Inspector inspector) throws IOException {
    page = inspector.uri();
    stream = send(page, "GET " + page.getPath() + "events", host(page), "");
    events = new BufferedReader(new InputStreamReader(stream.getInputStream(), UTF_8));
    viewer = await(update -> true).get("viewer").asInt();
  }

  static String host(URI page) {
    return "Host: " + page.getAuthority();
  }

  static String request(URI page, String line, String headers, String body) throws IOException {
    try (Socket socket = send(page, line, headers, body)) {
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  static String post(Inspector inspector, String path, String form) throws IOException {
    URI page = inspector.uri();
    return request(page, "POST " + page.getPath() + path, host(page), form);
  }

  static Socket send(URI page, String line, String headers, String body) throws IOException {
    Socket socket = new Socket(page.getHost(), page.getPort());
    socket.setSoTimeout(20_000);
    String text =
        "%s HTTP/1.0\r\n%s\r\nContent-Length: %d\r\n\r\n%s"
            .formatted(line, headers, body.length(), body);
    socket.getOutputStream().write(text.getBytes(UTF_8));
    return socket;
  }

  /** Returns the whole response. */
  String look(String view) throws IOException {
    return request(
        page, "POST " + page.getPath() + "view", host(page), "viewer=" + viewer + "&" + view);
  }

  JsonNode await(Predicate<JsonNode> wanted) throws IOException {
    JsonNode update = null;
    for (int left = 60; left > 0; ) {
      String line = Objects.requireNonNull(events.readLine(), "the stream ended");
      if (line.startsWith("data: ")) {
        left--;
        update = new ObjectMapper().readTree(line.substring("data: ".length()));
        if (wanted.test(update)) {
          return update;
        }
      }
    }
    throw new AssertionError("It never came. The last update was " + update);
  }

  /** Returns the part of a frame at the JSON pointer, once it is there and isn't empty. */
  JsonNode awaitPart(String pointer) throws IOException {
    return await(update -> !update.at("/frame" + pointer).isEmpty()).at("/frame" + pointer);
  }

  @Override
  public void close() throws IOException {
    stream.close();
  }
}
