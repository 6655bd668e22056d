package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class InspectTest {
  private static final String GRAZER = "identifier: grazer\ngoals: [Wander]\nactions: [wander]\n";

  @Test
  void editingAProfileChangesTheRunningScenario(@TempDir Path folder) throws Exception {
    Path profile = folder.resolve("grazer.yaml");
    Files.writeString(profile, GRAZER);
    StringWriter out = new StringWriter();
    PrintWriter printed = new PrintWriter(out);
    Thread run =
        new Thread(
            () ->
                Bestir.run(
                    printed,
                    printed,
                    "run",
                    "meadow",
                    "--agents=5",
                    "--profiles",
                    folder.toString(),
                    "--inspect"));
    run.start();
    try (Stream<String> events = events(out, run)) {
      Iterator<String> lines = events.iterator();
      URI view = URI.create(find("http://\\S+", out.toString()) + "view");
      HttpClient.newHttpClient()
          .send(
              HttpRequest.newBuilder(view)
                  .POST(HttpRequest.BodyPublishers.ofString("viewer=1&selected=1"))
                  .build(),
              HttpResponse.BodyHandlers.discarding());
      assertThat(await(lines, "\"verdict\"")).doesNotContain("\"name\":\"Sleep\"");

      Files.writeString(profile, GRAZER + "gaols: []\n");
      assertThat(await(lines, "\"problems\"")).contains("grazer.yaml:4", "gaols");

      Files.writeString(
          profile,
          GRAZER.replace("[Wander", "[Sleep, Wander").replace("[wander", "[sleep, wander"));
      assertThat(await(lines, "\"problems\":[]")).contains("\"name\":\"Sleep\"");
    } finally {
      run.interrupt();
      run.join();
    }
  }

  @Test
  void anInspectedRunGivesTheSameReport() {
    Invocation plain = Invocation.of("run", "meadow", "--agents=20", "--ticks=10", "--json");
    Invocation inspected =
        Invocation.of("run", "meadow", "--agents=20", "--ticks=10", "--json", "--inspect", "0");

    assertThat(inspected.err()).contains("Inspector: http://127.0.0.1:");
    assertThat(inspected.out())
        .startsWith("{")
        .contains(find("\"digest\"\\s*:\\s*\"?\\w+", plain.out()));
  }

  @Test
  void aPortThatCannotBeUsedIsNamed() {
    Invocation run = Invocation.of("run", "meadow", "--agents=1", "--inspect", "70000");

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("--inspect", "70000");
  }

  private static Stream<String> events(StringWriter out, Thread run) throws Exception {
    while (run.isAlive() && !out.toString().contains("Edit the profiles")) {
      Thread.sleep(20);
    }
    URI events = URI.create(find("http://\\S+", out.toString()) + "events");
    return HttpClient.newHttpClient()
        .send(HttpRequest.newBuilder(events).build(), HttpResponse.BodyHandlers.ofLines())
        .body();
  }

  private static String await(Iterator<String> lines, String part) {
    return Stream.generate(lines::next)
        .limit(200)
        .filter(line -> line.contains(part))
        .findFirst()
        .orElseThrow();
  }

  private static String find(String pattern, String text) {
    Matcher found = Pattern.compile(pattern).matcher(text);
    assertThat(found.find()).as(text).isTrue();
    return found.group();
  }
}
