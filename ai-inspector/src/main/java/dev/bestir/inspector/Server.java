package dev.bestir.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** Serves the page's files, its stream of events, and the two forms that it posts. */
final class Server {
  private static final String ADDRESS = "127.0.0.1";
  private static final int MOST_VIEWERS = 8;
  private static final String POLICY =
      "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  private final Zones zones;
  private final Commands commands;
  private final Guard guard = new Guard();
  private final Workers workers = new Workers();
  private final Map<Integer, Viewer> viewers = new ConcurrentHashMap<>();
  private final Semaphore seats = new Semaphore(MOST_VIEWERS);
  private final AtomicInteger viewersSoFar = new AtomicInteger();
  private final AtomicBoolean closed = new AtomicBoolean();
  private final HttpServer http;
  private final URI uri;

  @SuppressWarnings("AddressSelection") // It is an address, not a name, and the link holds it.
  Server(int port, Zones zones, Commands commands) {
    this.zones = zones;
    this.commands = commands;
    try {
      http = HttpServer.create(new InetSocketAddress(ADDRESS, port), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "The inspector can't listen on port " + port + ": " + e.getMessage(), e);
    }
    uri = URI.create("http://" + ADDRESS + ":" + http.getAddress().getPort() + guard.root);
    http.setExecutor(workers);
    http.createContext("/", this::handle);
    workers.start(http::start).join();
  }

  URI uri() {
    return uri;
  }

  void close() {
    if (!closed.getAndSet(true)) {
      workers.close();
      http.stop(0);
    }
  }

  private void handle(HttpExchange exchange) throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Security-Policy", POLICY);
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Referrer-Policy", "same-origin");
    headers.set("Cache-Control", "no-store");
    try {
      route(exchange, guard.admit(exchange));
    } catch (Refusal refusal) {
      reply(
          exchange,
          refusal.status,
          "text/plain",
          requireNonNull(refusal.getMessage()).getBytes(UTF_8));
    } catch (RuntimeException e) {
      reply(exchange, 500, "text/plain", e.toString().getBytes(UTF_8));
    } catch (InterruptedException e) {
      throw new IOException("The connection was dropped", e);
    }
    // After an exception the server closes the connection itself, without waiting to flush it.
    exchange.close();
  }

  private void route(HttpExchange exchange, String path) throws IOException, InterruptedException {
    switch (exchange.getRequestMethod() + " " + path) {
      case "GET " -> file(exchange, "index.html");
      case "GET events" -> stream(exchange);
      case "POST view" -> {
        Form form = new Form(exchange);
        Viewer viewer = viewers.get((int) form.whole("viewer"));
        if (viewer == null) {
          throw new Refusal(404, "That stream has ended");
        }
        viewer.look(View.of(form));
        exchange.sendResponseHeaders(204, -1);
      }
      case "POST command" -> {
        commands.run(new Form(exchange), zones);
        viewers.values().forEach(Viewer::nudge);
        exchange.sendResponseHeaders(204, -1);
      }
      default -> file(exchange, path);
    }
  }

  private void stream(HttpExchange exchange) throws IOException, InterruptedException {
    if (!seats.tryAcquire()) {
      throw new Refusal(503, MOST_VIEWERS + " browsers are already watching");
    }
    int number = viewersSoFar.incrementAndGet();
    try {
      Viewer viewer = new Viewer(number, zones, commands);
      viewers.put(number, viewer);
      exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
      exchange.sendResponseHeaders(200, 0);
      viewer.stream(exchange.getResponseBody());
    } finally {
      viewers.remove(number);
      seats.release();
    }
  }

  private static void file(HttpExchange exchange, String name) throws IOException {
    String type =
        name.matches("[a-z-]+\\.[a-z]+") ? TYPES.get(name.substring(name.indexOf('.') + 1)) : null;
    try (InputStream in = type == null ? null : Server.class.getResourceAsStream("page/" + name)) {
      if (type == null || in == null || !exchange.getRequestMethod().equals("GET")) {
        throw new Refusal(404, "There is nothing here");
      }
      reply(exchange, 200, type, in.readAllBytes());
    }
  }

  private static void reply(HttpExchange exchange, int status, String type, byte[] body)
      throws IOException {
    exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
    exchange.sendResponseHeaders(status, body.length);
    exchange.getResponseBody().write(body);
  }
}
