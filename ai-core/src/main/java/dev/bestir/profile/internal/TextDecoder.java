package dev.bestir.profile.internal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;

/** Turns a file's bytes into text with '\n' line ends. */
final class TextDecoder {
  /** Stands for bytes that the encoding can't explain. They do no harm in a comment. */
  static final char UNREADABLE = '\uFFFD';

  private TextDecoder() {}

  static String text(byte[] bytes) {
    String text = new String(bytes, charset(bytes));
    // Joining files, or saving twice, leaves marks at the start of later lines too.
    return text.replace("\r\n", "\n").replace('\r', '\n').replaceAll("(?m)^\uFEFF+", "");
  }

  /** YAML's own rule: a byte-order mark, or else the zeros around a first ASCII character. */
  private static Charset charset(byte[] bytes) {
    if (bytes.length < 4) {
      return bytes.length == 2 && bytes[0] < 0 ? UTF_16 : UTF_8; // Perhaps only a mark.
    }
    int head = ByteBuffer.wrap(bytes).getInt();
    if (head >>> 16 == 0) {
      return Charset.forName("UTF-32BE");
    }
    if ((head & 0xFFFF) == 0) {
      return Charset.forName("UTF-32LE");
    }
    if (head >>> 16 == 0xFEFF || bytes[0] == 0) {
      return UTF_16BE;
    }
    return head >>> 16 == 0xFFFE || bytes[1] == 0 ? UTF_16LE : UTF_8;
  }
}
