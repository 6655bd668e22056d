package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class BestirTest {
  @Test
  void anUnknownCommandIsUnusableInput() {
    Invocation run = Invocation.of("fly");

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("fly").doesNotContain("\tat ");
  }

  @Test
  void outputThatCannotBeWrittenIsAnError() {
    PrintWriter closed = new PrintWriter(new StringWriter());
    closed.close();
    StringWriter err = new StringWriter();

    assertThat(Bestir.run(closed, new PrintWriter(err), "--help")).isEqualTo(2);
    assertThat(err.toString()).contains("standard output can't be written");
  }
}
