package dev.bestir.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;

/**
 * The fields of a posted form. A field that can't be used is refused with a message that names it.
 */
final class PostedForm {
  private static final int MOST_BYTES = 4096;

  private final Map<String, String> fields = new HashMap<>();

  PostedForm(HttpExchange exchange) throws IOException {
    byte[] body = exchange.getRequestBody().readNBytes(MOST_BYTES + 1);
    if (body.length > MOST_BYTES) {
      throw new HttpStatusException(413, "A request holds at most " + MOST_BYTES + " bytes");
    }
    try {
      for (String field : new String(body, UTF_8).split("&", -1)) {
        String[] parts = field.split("=", 2);
        fields.put(
            URLDecoder.decode(parts[0], UTF_8),
            parts.length < 2 ? "" : URLDecoder.decode(parts[1], UTF_8));
      }
    } catch (IllegalArgumentException e) {
      throw new HttpStatusException(400, "The request isn't a URL-encoded form");
    }
  }

  boolean has(String name) {
    return !text(name).isEmpty();
  }

  String text(String name) {
    return fields.getOrDefault(name, "");
  }

  long wholeNumber(String name) {
    try {
      return Long.parseLong(text(name));
    } catch (NumberFormatException e) {
      throw new HttpStatusException(400, name + " must be a whole number");
    }
  }

  double number(String name, double least, double most) {
    double number;
    try {
      number = Double.parseDouble(text(name));
    } catch (NumberFormatException e) {
      number = Double.NaN;
    }
    if (!(number >= least && number <= most)) {
      throw new HttpStatusException(400, name + " must be a number from " + least + " to " + most);
    }
    return number;
  }
}
