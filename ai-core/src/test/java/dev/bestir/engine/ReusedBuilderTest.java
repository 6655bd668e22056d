package dev.bestir.engine;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.domain.Domain;
import dev.bestir.profile.Profiles;
import dev.bestir.profile.SetupException;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReusedBuilderTest {
  private interface Land {}

  private interface Sea {}

  private interface Bank {}

  private static class Inland implements Land {}

  private static class Coast implements Land, Sea {}

  private static final class Vault implements Bank {}

  private static final class Diary implements Listener {
    final List<Long> heard = new ArrayList<>();

    @Override
    public void stepStarted(long entity, String archetype, String action) {
      heard.add(entity);
    }
  }

  private static final Service<Land> LAND = Service.of(Land.class);
  private static final Service<Sea> SEA = Service.of(Sea.class);
  private static final Service<Bank> BANK = Service.of(Bank.class);

  private final Coast coast = new Coast();
  private final Inland inland = new Inland();
  private final Vault vault = new Vault();
  private int declarations;
  private final EngineBuilder builder =
      Engine.builder()
          .domain(
              Domain.of(
                  "trade",
                  words -> {
                    declarations++;
                    words.needs(LAND);
                    words.mayUse(SEA, BANK);
                    words.goal("Wait").runs(Rig.anHour());
                  }))
          .profiles(Profiles.ofText("trader", "{identifier: trader, goals: [Wait]}"));

  /** Returns what stands behind each of the services that the engine has. */
  private static List<Object> ports(Engine engine) {
    return List.of(LAND, SEA, BANK).stream()
        .filter(engine.context()::has)
        .<Object>map(service -> engine.context().service(service))
        .toList();
  }

  private static Agent run(Engine engine, long entity) {
    Agent agent = engine.attach(entity, "trader");
    engine.tick(ofSeconds(1));
    return agent;
  }

  @Test
  void aNewHostReplacesTheLastOneWhole() {
    Engine first = builder.host(coast).build();
    Engine second = builder.host(inland).build();

    assertThat(ports(first)).containsExactly(coast, coast);
    assertThat(ports(second)).containsExactly(inland);
    assertThat(second.warnings()).isEmpty();
  }

  @Test
  void aNeededPortThatTheNewHostLacksIsAnError() {
    builder.host(coast).build();

    assertThatThrownBy(builder.host(new Sea() {})::build).hasMessageContaining("needs a");
  }

  @Test
  void aFailedBuildLeavesNoPortBehindEither(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("late.yaml");
    assertThatThrownBy(builder.profiles(file).host(coast)::build)
        .isInstanceOf(SetupException.class);
    Files.writeString(file, "{identifier: late, extends: trader}");

    assertThat(ports(builder.host(inland).build())).containsExactly(inland);
  }

  @Test
  void hostsThatAreGivenTogetherServeEveryBuild() {
    builder.host(coast).host(inland).host(vault);

    for (int build = 0; build < 3; build++) {
      Engine engine = builder.build();
      assertThat(ports(engine)).containsExactly(inland, coast, vault);
      assertThat(engine.warnings()).isEmpty();
    }
  }

  @Test
  void whatIsGivenBeforeTheZonesHostsServesThemAll() {
    List<Long> heard = new ArrayList<>();
    builder.host(vault).detail(DetailPolicy.always(Detail.REDUCED));
    builder.listener(
        new Listener() {
          @Override
          public void stepStarted(long entity, String archetype, String action) {
            heard.add(entity);
          }
        });
    Diary first = new Diary();
    Diary second = new Diary();
    Engine west = builder.host(coast).listener(first).build();
    Engine east = builder.host(inland).listener(second).build();

    run(west, 1);
    Agent agent = run(east, 2);
    west.tick(ofSeconds(5));
    east.tick(ofSeconds(5));

    assertThat(ports(east)).containsExactly(inland, vault);
    assertThat(agent.detail()).isEqualTo(Detail.REDUCED);
    assertThat(heard).containsExactlyInAnyOrder(1L, 2L);
    assertThat(first.heard).containsExactly(1L);
    assertThat(second.heard).containsExactly(2L);
    assertThat(east.warnings()).isEmpty();
  }

  @Test
  void aReplacedHostGoesInItsOtherRolesToo() {
    final class Everything extends Coast implements Bank, Listener, DetailPolicy {
      @Override
      public Detail choose(long entity, Detail current) {
        throw new IllegalStateException("asked about another zone's agent");
      }

      @Override
      public void stepStarted(long entity, String archetype, String action) {
        throw new IllegalStateException("told of another zone's agent");
      }
    }
    Everything all = new Everything();
    builder.strict().listener(all).host(all).service(BANK, all).detail(all).build();

    Engine second = builder.host(inland).build();

    assertThat(ports(second)).containsExactly(inland);
    assertThat(run(second, 1).goal()).isEqualTo("Wait");
  }

  @Test
  void whatCameWithTheReplacedHostIsKeptWithAWarningUntilItIsGivenAgain() {
    builder.host(coast).service(BANK, vault).listener(new Diary()).build();

    Engine second = builder.host(inland).build();

    assertThat(ports(second)).containsExactly(inland, vault);
    assertThat(second.warnings()).hasSize(2).anyMatch(line -> line.contains("Vault"));
    assertThat(builder.service(BANK, vault).build().warnings())
        .singleElement()
        .matches(line -> line.contains("listener") && line.contains("Diary"));
  }

  @Test
  void copiesShareWhatIsCompiledAndNothingThatTheyAreGiven() {
    Diary diary = new Diary();
    builder.seed(7).cadence(ofSeconds(2), ofSeconds(2));

    Engine west = builder.copy().host(coast).service(BANK, vault).listener(diary).build();
    Engine east = builder.copy().host(inland).build();
    Engine original = builder.host(inland).build();
    east.reload(west.prepareReload(Profiles.ofText("t", "{identifier: trader, goals: [Wait]}")));
    builder.copy().profiles(Profiles.ofText("more", "{identifier: more, extends: trader}"));
    for (Engine engine : List.of(east, original)) {
      run(engine, 1);
      engine.tick(ofSeconds(5));
    }

    assertThat(declarations).isOne();
    assertThat(ports(east)).containsExactly(inland);
    assertThat(diary.heard).isEmpty();
    assertThat(east.digest()).isEqualTo(original.digest());
    assertThat(builder.build().archetypes()).containsExactly("trader");
  }
}
