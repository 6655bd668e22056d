package starship;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.bestir.engine.Engine;
import dev.bestir.profile.Profiles;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DiscoveryTest {
  @Test
  void theModuleProvidesBothDomains() {
    var profiles =
        Engine.builder()
            .discoverDomains(Voyage.class.getClassLoader())
            .profiles(Profiles.onClasspath(Voyage.class, "engineer.yaml"))
            .validate();

    assertEquals(Set.of("engineer"), profiles.keySet());
  }
}
