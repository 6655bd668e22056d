package dev.bestir.bench.scale;

import static java.util.Objects.requireNonNull;

import dev.bestir.bench.scale.SectionFindings.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Keeps each section's findings in a file, and writes them all between the page's markers. */
final class PerformancePage {
  static final String FOLDER = "performance";
  static final String BEGIN = "<!-- results: begin -->";
  static final String END = "<!-- results: end -->";

  private final Path page;
  private final Path folder;

  /** A section's file. */
  record Kept(String conditions, SectionFindings findings) {}

  /** Refuses a page without markers now, before anything is measured. */
  PerformancePage(Path docs) throws IOException {
    page = docs.resolve(FOLDER + ".md");
    folder = docs.resolve(FOLDER);
    read();
    Files.createDirectories(folder);
  }

  Path folder() {
    return folder;
  }

  void keep(Section section, String conditions, SectionFindings findings) throws IOException {
    TrialRunner.JSON
        .writerWithDefaultPrettyPrinter()
        .writeValue(file(section).toFile(), new Kept(conditions, findings));
  }

  /** Rewrites the page, and returns the table of targets. */
  String write() throws IOException {
    SectionFindings results = new SectionFindings();
    List<String> details = new ArrayList<>();
    Map<String, List<Section>> conditions = new LinkedHashMap<>();
    results.table("measure", "measured", "target", "verdict");
    for (Section section : Section.values()) {
      if (!Files.exists(file(section))) {
        results.row(section.title, "not measured", "", "");
        continue;
      }
      Kept kept = kept(section);
      conditions.computeIfAbsent(kept.conditions(), key -> new ArrayList<>()).add(section);
      for (Row row : kept.findings().rows()) {
        results.row(row.measure(), row.measured(), row.target(), row.verdict());
      }
      if (!kept.findings().details().isEmpty()) {
        details.add("\n### " + section.title);
        details.addAll(kept.findings().details());
      }
    }
    conditions.forEach(
        (text, sections) ->
            results
                .details()
                .add("\n" + text + (conditions.size() > 1 ? ": " + sections : "") + "."));
    String table = String.join("\n", results.details()) + "\n";
    String old = read();
    Files.writeString(
        page,
        old.substring(0, old.indexOf(BEGIN))
            + BEGIN
            + "\n"
            + table
            + String.join("\n", details)
            + "\n\n"
            + old.substring(old.indexOf(END)));
    return table;
  }

  private Kept kept(Section section) throws IOException {
    try {
      Kept kept = TrialRunner.JSON.readValue(file(section).toFile(), Kept.class);
      requireNonNull(kept.conditions());
      requireNonNull(List.copyOf(kept.findings().rows()));
      requireNonNull(List.copyOf(kept.findings().details()));
      return kept;
    } catch (IOException | RuntimeException e) {
      throw new IOException(file(section) + ": damaged; run the section " + section + " again", e);
    }
  }

  private String read() throws IOException {
    String text = Files.exists(page) ? Files.readString(page) : BEGIN + "\n" + END + "\n";
    if (!text.contains(BEGIN) || text.indexOf(END) < text.indexOf(BEGIN)) {
      throw new IOException(page + ": needs the line " + BEGIN + " and then " + END);
    }
    return text;
  }

  private Path file(Section section) {
    return folder.resolve(section + ".json");
  }
}
