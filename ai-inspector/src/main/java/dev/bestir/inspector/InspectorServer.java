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
import java.util.concurrent.atomic.AtomicBoolean;

/** Serves the page's files, its stream of events, and the forms that it posts. */
final class InspectorServer {
  private static final String ADDRESS = "127.0.0.1";

  private static final String CONTENT_SECURITY_POLICY =
      "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
  private static final Map<String, String> CONTENT_TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  private final InspectedEngines zones;
  private final CommandHandler commands;
  private final ReplayHandler replays;
  private final AccessCheck access = new AccessCheck();
  private final DeadlineExecutor workers = new DeadlineExecutor();
  private final BrowserSeats seats = new BrowserSeats();
  private final AtomicBoolean closed = new AtomicBoolean();
  private final HttpServer http;
  private final URI uri;

  @SuppressWarnings("AddressSelection") // It is an address, not a name, and the link holds it.
  InspectorServer(
      int port, InspectedEngines zones, CommandHandler commands, ReplayHandler replays) {
    this.replays = replays;
    this.zones = zones;
    this.commands = commands;
    try {
      http = HttpServer.create(new InetSocketAddress(ADDRESS, port), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "The inspector can't listen on port " + port + ": " + e.getMessage(), e);
    }
    uri = URI.create("http://" + ADDRESS + ":" + http.getAddress().getPort() + access.root);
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
    headers.set("Content-Security-Policy", CONTENT_SECURITY_POLICY);
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Referrer-Policy", "same-origin");
    headers.set("Cache-Control", "no-store");
    try {
      route(exchange, access.admit(exchange));
    } catch (HttpStatusException refusal) {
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
      case "GET " -> serveFile(exchange, replays.page());
      case "GET events" -> serveEvents(exchange);
      case "POST reach" -> replyJson(exchange, replays.reach(new PostedForm(exchange)));
      case "POST past" -> replyJson(exchange, replays.moment(new PostedForm(exchange)));
      case "POST view" -> {
        PostedForm form = new PostedForm(exchange);
        BrowserStream stream = seats.numbered((int) form.wholeNumber("viewer"));
        if (stream == null) {
          throw new HttpStatusException(404, "That stream has ended");
        }
        stream.setView(PageView.of(form));
        exchange.sendResponseHeaders(204, -1);
      }
      case "POST command" -> {
        commands.run(new PostedForm(exchange), zones);
        seats.requestFrames();
        exchange.sendResponseHeaders(204, -1);
      }
      default -> serveFile(exchange, path);
    }
  }

  private void serveEvents(HttpExchange exchange) throws IOException, InterruptedException {
    BrowserStream stream = seats.take(number -> new BrowserStream(number, zones, commands));
    try {
      exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
      exchange.sendResponseHeaders(200, 0);
      stream.stream(exchange.getResponseBody());
    } finally {
      seats.leave(stream);
    }
  }

  private static void serveFile(HttpExchange exchange, String name) throws IOException {
    String type =
        name.matches("[a-z-]+\\.[a-z]+")
            ? CONTENT_TYPES.get(name.substring(name.indexOf('.') + 1))
            : null;
    try (InputStream in =
        type == null ? null : InspectorServer.class.getResourceAsStream("page/" + name)) {
      if (type == null || in == null || !exchange.getRequestMethod().equals("GET")) {
        throw new HttpStatusException(404, "There is nothing here");
      }
      reply(exchange, 200, type, in.readAllBytes());
    }
  }

  private static void replyJson(HttpExchange exchange, Record answer) throws IOException {
    reply(exchange, 200, "application/json", RecordJsonWriter.toJson(answer).getBytes(UTF_8));
  }

  private static void reply(HttpExchange exchange, int status, String type, byte[] body)
      throws IOException {
    exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
    exchange.sendResponseHeaders(status, body.length);
    exchange.getResponseBody().write(body);
  }
}
