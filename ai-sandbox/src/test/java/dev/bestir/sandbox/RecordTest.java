package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class RecordTest {
  @TempDir Path folder;

  @Test
  void aRecordedRunHasTheSameDigestAndOpensAfterwards() throws Exception {
    Path file = folder.resolve("meadow.rec");
    Invocation plain = Invocation.of("run", "meadow", "--agents=40", "--ticks=600", "--json");
    Invocation recorded =
        Invocation.of("run", "meadow", "--agents=40", "--ticks=600", "--json", "--record", file);
    assertThat(recorded.out()).contains(find("\"digest\"\\s*:\\s*\"?\\w+", plain.out()));

    StringWriter out = new StringWriter();
    PrintWriter printed = new PrintWriter(out);
    Thread command = new Thread(() -> Bestir.run(printed, printed, "inspect", file.toString()));
    command.start();
    try {
      while (command.isAlive() && !out.toString().contains("Inspector:")) {
        Thread.sleep(20);
      }
      URI past = URI.create(find("http://\\S+", out.toString()) + "past");
      assertThat(out.toString()).contains("holds 30 s");
      assertThat(post(past, "time=20000&selected=1&fresh=true"))
          .contains("\"decision\":{", "\"dots\":[{", "\"ground\":{");
      assertThat(post(past, "time=soon")).isEqualTo("time must be a whole number");
    } finally {
      command.interrupt();
      command.join();
    }
  }

  @Test
  void whatCannotBeReadOrWrittenIsNamed() throws IOException {
    Path text = Files.writeString(folder.resolve("notes.txt"), "not a recording");
    Path missing = folder.resolve("no/such.rec");

    assertRefused(Invocation.of("inspect", text), "notes.txt: The data is not a flight recording");
    assertRefused(Invocation.of("inspect", missing), "such.rec: no such file");
    assertRefused(Invocation.of("run", "meadow", "--record", missing), "its folder is missing");
  }

  @Test
  void aRecordingNeverTakesThePlaceOfASave() throws IOException {
    Path save = folder.resolve("meadow.save");
    Path again = folder.resolve("./meadow.save");
    assertRefused(
        Invocation.of("run", "meadow", "--save", save, "--record", again),
        "would overwrite the save");
    Invocation.of("run", "meadow", "--agents=6", "--ticks=1", "--save", save);
    byte[] saved = Files.readAllBytes(save);

    assertRefused(
        Invocation.of("run", "meadow", "--load", save, "--record", again),
        "would overwrite the save");
    assertThat(save).hasBinaryContent(saved);
  }

  private static void assertRefused(Invocation run, String cause) {
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains(cause);
  }

  private static String post(URI uri, String form) throws IOException, InterruptedException {
    return HttpClient.newHttpClient()
        .send(
            HttpRequest.newBuilder(uri).POST(HttpRequest.BodyPublishers.ofString(form)).build(),
            HttpResponse.BodyHandlers.ofString())
        .body();
  }

  private static String find(String pattern, String text) {
    return Pattern.compile(pattern)
        .matcher(text)
        .results()
        .findFirst()
        .orElseThrow(() -> new AssertionError(text))
        .group();
  }
}
