package dev.bestir.sandbox;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The lines of a text file, of bounded length, with errors that name the file and the line. */
public final class LineReader {
  private static final int MAX_LENGTH = 20_000;
  private static final int MAX_BLANK_LINES = 10_000;
  private static final int MAX_QUOTED = 40;

  private final Path file;
  private final Reader reader;
  private final char[] buffer = new char[1 << 14];
  private int filled;
  private int position;
  private boolean afterReturn;
  private int number;
  private int blanks;

  private LineReader(Path file, Reader reader) {
    this.file = file;
    this.reader = reader;
  }

  /** Opens a file in UTF-8, or in UTF-16 with a byte order mark, for the length of one parse. */
  public static <T> T parse(Path file, Function<LineReader, T> parser) {
    try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file))) {
      return parser.apply(new LineReader(file, new InputStreamReader(bytes, skipMark(bytes))));
    } catch (NoSuchFileException e) {
      throw new UnusableInputException(file + ": there is no such file");
    } catch (AccessDeniedException e) {
      throw new UnusableInputException(file + ": permission to read it is denied");
    } catch (IOException e) {
      throw new UnusableInputException(file + ": can't be read: " + e.getMessage());
    }
  }

  private static Charset skipMark(InputStream bytes) throws IOException {
    bytes.mark(3);
    String start = HexFormat.of().formatHex(bytes.readNBytes(3));
    if (!start.equals("efbbbf")) {
      bytes.reset();
    }
    boolean wide = start.startsWith("fffe") || start.startsWith("feff");
    return wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
  }

  /** Returns the next line that is not blank, without the space around it, or null at the end. */
  public @Nullable String next() {
    String line = nextAsWritten();
    return line == null ? null : line.strip();
  }

  /** As {@link #next}, for a table, in which a tab at the start of a line is an empty field. */
  public @Nullable String nextAsWritten() {
    for (String line = readLine(); line != null; line = readLine()) {
      if (!line.isBlank()) {
        return line;
      }
      if (++blanks > MAX_BLANK_LINES) {
        throw error("more than " + MAX_BLANK_LINES + " lines are blank");
      }
    }
    return null;
  }

  /** Returns the number of the line last read, from 1. */
  public int number() {
    return number;
  }

  public UnusableInputException error(String cause) {
    return new UnusableInputException(file + ":" + number + ": " + cause);
  }

  public int wholeNumber(String name, String text, int least, int most) {
    if (text.matches("[0-9]{1,18}")) {
      long value = Long.parseLong(text);
      if (value >= least && value <= most) {
        return (int) value;
      }
    }
    throw error(
        name + " is " + quote(text) + ", but must be a whole number from " + least + " to " + most);
  }

  /** Returns the start of some of the file's text, safe to print. */
  public static String quote(String text) {
    String start = text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text;
    return "'" + start.replace('\t', ' ').replaceAll("\\p{C}", "?") + "'";
  }

  private @Nullable String readLine() {
    number++;
    StringBuilder line = new StringBuilder();
    while (position < filled || fill()) {
      char next = buffer[position++];
      boolean secondHalf = afterReturn && next == '\n';
      afterReturn = next == '\r';
      if (secondHalf) {
        continue;
      }
      if (next == '\n' || next == '\r') {
        return line.toString();
      }
      if (line.append(next).length() > MAX_LENGTH) {
        throw error("the line is longer than " + MAX_LENGTH + " characters");
      }
    }
    return line.isEmpty() ? null : line.toString();
  }

  private boolean fill() {
    try {
      position = 0;
      filled = reader.read(buffer);
      return filled > 0;
    } catch (IOException e) {
      throw error("can't be read: " + e.getMessage());
    }
  }
}
