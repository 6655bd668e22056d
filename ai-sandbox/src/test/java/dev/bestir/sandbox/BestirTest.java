package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BestirTest {
  @Test
  void anUnknownCommandIsUnusableInput() {
    Invocation run = Invocation.of("fly");

    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("fly").doesNotContain("\tat ");
  }
}
