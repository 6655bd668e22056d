package dev.bestir.checks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page of the manual. */
record Page(Path file, String text) {
  private static final Pattern FENCED =
      Pattern.compile("^```(\\w*)\\n(.*?)^```$", Pattern.MULTILINE | Pattern.DOTALL);

  /** A fenced block, with the prose between it and the block before. */
  record Block(String language, String code, String lead) {}

  static Stream<Page> all() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      Stream<Path> top =
          Stream.of("README.md", "CONTRIBUTING.md", "examples/README.md").map(Path::of);
      return Stream.concat(top, docs.filter(file -> file.toString().endsWith(".md")).sorted())
          .map(Page::read)
          .toList()
          .stream();
    }
  }

  static Page read(Path file) {
    try {
      return new Page(file, Files.readString(file).replace("\r\n", "\n"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  List<Block> blocks() {
    List<Block> blocks = new ArrayList<>();
    int from = 0;
    for (Matcher fenced = FENCED.matcher(text); fenced.find(); from = fenced.end()) {
      blocks.add(
          new Block(
              fenced.group(1), fenced.group(2), text.substring(from, fenced.start()).strip()));
    }
    return blocks;
  }

  String prose() {
    return FENCED.matcher(text).replaceAll("");
  }

  @Override
  public String toString() {
    return file.toString();
  }
}
