package dev.bestir.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Keeps other users and other sites out. The token is the first part of every path, so no cookie is
 * needed. The Host check defeats DNS rebinding, and accepts any port, since a tunnel may change it.
 */
final class AccessCheck {
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)(127\\.0\\.0\\.1|localhost|\\[::1])(:[0-9]{1,5})?");

  /** The path of the page. */
  final String root;

  AccessCheck() {
    byte[] token = new byte[16];
    new SecureRandom().nextBytes(token);
    root = "/" + HexFormat.of().formatHex(token) + "/";
  }

  /** Returns the request's path after the token, or throws a 403 if the request isn't allowed. */
  String admit(HttpExchange exchange) {
    List<String> hosts = exchange.getRequestHeaders().getOrDefault("Host", List.of());
    if (hosts.size() != 1 || !LOOPBACK.matcher(hosts.get(0)).matches()) {
      throw new HttpStatusException(
          403, "Refused: the inspector answers only to 127.0.0.1 and localhost");
    }
    List<String> origins = exchange.getRequestHeaders().getOrDefault("Origin", List.of());
    if (!origins.stream().allMatch(("http://" + hosts.get(0))::equalsIgnoreCase)) {
      throw new HttpStatusException(403, "Refused: the request comes from another site");
    }
    String path = exchange.getRequestURI().getRawPath();
    String start = path.substring(0, Math.min(path.length(), root.length()));
    if (!MessageDigest.isEqual(start.getBytes(UTF_8), root.getBytes(UTF_8))) {
      throw new HttpStatusException(
          403,
          "Refused: wrong token. Use the whole link that the server gave; it is new at each start");
    }
    return path.substring(root.length());
  }
}
