package dev.bestir.profile.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.bestir.profile.Profiles;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ProfileFuzzerTest {
  private static final String SEEDS = "/fuzz/" + ProfileFuzzer.class.getName() + "/";

  @Test
  void seededDamageToTheSeedsBreaksNoRule() throws IOException {
    for (String name : List.of("flow.yaml", "anchors.yaml", "family.yaml")) {
      byte[] seed;
      try (var in = getClass().getResourceAsStream(SEEDS + name)) {
        seed = in.readAllBytes();
      }
      Random random = new Random(1);
      for (int i = 0; i < 300; i++) {
        byte[] damaged = seed.clone();
        damaged[random.nextInt(seed.length)] = seed[random.nextInt(seed.length)];
        assertThatCode(() -> ProfileFuzzer.fuzzerTestOneInput(damaged))
            .as("%s, damage %d", name, i)
            .doesNotThrowAnyException();
      }
    }
  }

  @Test
  void theSeedsAreValid() {
    Profiles seeds = Profiles.onClasspath(getClass(), SEEDS + "flow.yaml", SEEDS + "anchors.yaml");

    assertThat(Marsh.valid(Marsh.load(seeds))).hasSize(2);
  }
}
