package dev.bestir.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.bestir.domain.Domain;
import dev.bestir.domain.Vocabulary;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JarOptionTest {
  private static final Path ROOT = Path.of(System.getProperty("bestir.root"));

  @TempDir static Path build;
  private static UserJars jars;
  private static Path game;

  @TempDir Path profiles;

  @BeforeAll
  static void compile() throws IOException {
    jars =
        new UserJars(
            build,
            Map.of(
                "Rites",
                    domain(
                        """
          words.goal("Pray").rank(Rank.EMERGENCY).restsFor(ofSeconds(2)).runs(waitFor(ofSeconds(2)));"""),
                "Rounds",
                    domain(
                        """
          words.uses(new dev.bestir.world.WorldDomain());
          var east = dev.bestir.world.Walk.to(me -> dev.bestir.world.Spots.beside(
              me, dev.bestir.world.WorldDomain.here(me), 2, 0));
          words.goal("March").priority(10).runs(east.tree());"""),
                "Sailing", domain("words.needs(Service.of(java.util.Timer.class));"),
                "Library", "{ static void help() {} }",
                "Heir", "extends Library " + domain(""),
                "Caller", domain("Library.help();"),
                "LateCaller",
                    domain(
                        "words.goal(\"Call\").priority(10).runs(run(\"call\", me -> Library.help()));"),
                "Thrower", domain("throw new IllegalStateException(\"no licence\");"),
                "Stillborn",
                    """
          implements Domain {
            static final int PORT = Integer.parseInt("eighty");
            public void declare(Vocabulary words) {}
          }""",
                "Movement", domain("")));
    game = jars.write(jars.domains("Rites", "Rounds", "Sailing"));
  }

  private static String domain(String declarations) {
    return "implements Domain { public void declare(Vocabulary words) { " + declarations + " } }";
  }

  @Test
  void validateKnowsAJarsGoals() throws IOException {
    profile("monk", "goals: [Pray]");
    assertThat(Invocation.of("validate", profiles).err()).contains("unknown goal");
    assertThat(Invocation.of("validate", "--jar", game, profiles).out()).contains("Valid: monk");

    profile("monk", "goals: [Prey]");
    Invocation run = Invocation.of("validate", "--jar", game, profiles);
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.err()).contains("monk.yaml:2", "did you mean", "Pray");
  }

  @ParameterizedTest
  @ValueSource(strings = {"meadow", "zone --agents=60", "village", "village --town=village"})
  void strangersAndCreaturesArePlayedBesideOurs(String scenario) throws IOException {
    copyOurProfiles();
    profile("monk", "goals: [Pray]");
    profile("sentry", "goals: [March]");
    profile("wolf", "extends: aggressive_melee\ngoals: [Pray, KillEnemy, Wander]");

    JsonNode played = play(scenario).get("archetypes");

    assertThat(played.at("/monk/goal_seconds/Pray").asDouble()).isPositive();
    assertThat(played.at("/sentry/actions_completed/March").asInt()).isPositive();
    assertThat(played.at("/wolf/goal_seconds/Pray").asDouble()).isPositive();
    assertThat(played.at("/aggressive_melee/agents").asInt()).isPositive();
  }

  @Test
  void aVillagerAndAResidentMayUseAJarsGoal() throws IOException {
    copyOurProfiles();
    profile("priest", "extends: idler\ngoals: [Pray]");
    Path resident = profiles.resolve("resident.yaml");
    Files.writeString(resident, Files.readString(resident).replace("[StepIn", "[Pray, StepIn"));

    assertThat(play("village").at("/archetypes/priest/goal_seconds/Pray").asDouble()).isPositive();
    assertThat(play("village --town=port").at("/archetypes/resident/goal_seconds/Pray").asDouble())
        .isPositive();
  }

  @Test
  void aMobJoinsTheDungeonUnlessItIsSummoned() throws IOException {
    profile(
        "cultist",
        "faction: dungeon\ngoals: [Pray, Fight]\ncombat: { phases: [{ health_below: 50, adds: [imp] }] }");
    profile("imp", "faction: dungeon\ngoals: [Fight]");

    JsonNode played = play("dungeon").get("archetypes");

    assertThat(played.at("/cultist/goal_seconds/Pray").asDouble()).isPositive();
    assertThat(played.has("imp")).isFalse();
    assertThat(played.has("bone_king")).isTrue();
  }

  @Test
  void aStrangerThatIsKilledIsReplaced() throws IOException {
    profile("sentry", "faction: guards\ngoals: [March]");
    profile(
        "wolf",
        "faction: wolves\naggression: 100\nperception: { sight_radius: 30, cone_cosine: -1 }\ngoals: [KillEnemy]\nactions: [approachTarget, attack]\nattacks: [{ id: bite }]");

    Invocation run = run("meadow --agents=8 --ticks=1200 --json");
    JsonNode report = new ObjectMapper().readTree(run.out());

    assertThat(report.at("/archetypes/sentry/deaths").asInt()).as(run.err()).isPositive();
    assertThat(report.get("agents").asInt()).isEqualTo(8);
  }

  @Test
  void aRunIsSavedLoadedTracedAndInspected() throws IOException {
    profile("monk", "goals: [Pray]");
    profile("sentry", "goals: [March]");
    Path save = build.resolve("half way.save");

    run("meadow --agents=12 --ticks=198 --save", save);
    Invocation rest = run("meadow --ticks=2 --inspect=0 --json --load", save);

    assertThat(new ObjectMapper().readTree(rest.out()).get("digest"))
        .isEqualTo(play("meadow --agents=12").get("digest"));
    assertThat(run("meadow --agents=12 --ticks=50 --trace=1").out())
        .containsPattern("(?s)Pray.*meadow, seed 1");
  }

  @Test
  void compareSeesAnEditToAStrangersProfile(@TempDir Path edited) throws IOException {
    profile("monk", "goals: [Pray]");
    Files.writeString(edited.resolve("monk.yaml"), "identifier: monk\ngoals: [March]");

    Invocation run =
        Invocation.of(
            "compare",
            "meadow",
            "--agents=6",
            "--ticks=100",
            "--seeds=1",
            "--jar",
            game,
            "--profiles",
            profiles,
            "--new-profiles",
            edited);

    assertThat(run.out()).as(run.err()).contains("monk Pray", "monk March");
  }

  @ParameterizedTest
  @ValueSource(strings = {"meadow", "village", "village --town=port", "dungeon"})
  void aServiceThatTheSandboxLacksIsNamed(String scenario) throws IOException {
    profile("sailor", "domains: [sailing]\ngoals: [Pray]");

    assertRefused(run(scenario), "sailing needs a java.util.Timer", "Vocabulary.provides");
    assertThat(Invocation.of("validate", "--jar", game, profiles).exitCode()).isZero();
  }

  @Test
  void aCopyOfBestirInTheJarIsIgnored() throws IOException {
    Map<String, byte[]> entries = jars.domains("Rites");
    for (Class<?> ours : List.of(Domain.class, Vocabulary.class)) {
      try (InputStream bytes = ours.getResourceAsStream(ours.getSimpleName() + ".class")) {
        entries.put(ours.getName().replace('.', '/') + ".class", bytes.readAllBytes());
      }
    }
    profile("monk", "goals: [Pray]");

    assertThat(validate(jars.write(entries)).out()).contains("Valid: monk");
  }

  @Test
  void aFileThatIsNoJarOfDomainsIsRefused() throws IOException {
    assertRefused(validate(build.resolve("absent.jar")), "absent.jar: no such file");
    assertRefused(validate(build.resolve("Rites.java")), "Rites.java: not a jar");
    assertRefused(validate(build), "not a jar");
    assertRefused(
        validate(jars.write(jars.classes("Rites"))), "add the file " + UserJars.PROVIDERS);
    assertRefused(validate(jars.write(jars.domains())), UserJars.PROVIDERS);
  }

  @Test
  void aProviderThatIsMissingOrTooNewIsNamed() throws IOException {
    Map<String, byte[]> entries = jars.domains("Rites");
    entries.get("game/Rites.class")[7] = 127; // The class file's major version.
    assertRefused(validate(jars.write(entries)), "newer Java", "game/Rites");

    entries.remove("game/Rites.class");
    assertRefused(validate(jars.write(entries)), "game.Rites not found");
  }

  @ParameterizedTest
  @CsvSource({
    "Heir, game.Library",
    "Caller, game.Library is missing",
    "Thrower, 'no licence, in game.Thrower.declare'",
    "Stillborn, eighty",
    "Movement, Two domains are named 'movement'"
  })
  void aBrokenDomainIsRefused(String domain, String cause) throws IOException {
    Path jar = jars.write(jars.domains(domain));

    assertRefused(validate(jar), jar.toString(), cause);
  }

  @Test
  void aDependencyIsGivenAsAnotherJar() throws IOException {
    profile("caller", "goals: [Call]");
    Path jar = jars.write(jars.domains("LateCaller"));
    Path library = jars.write(jars.classes("Library"));

    assertRefused(run("meadow --ticks=50 --jar", jar), "game.Library is missing");
    assertRefused(
        Invocation.of("compare", "meadow", "--ticks=50", "--jar", jar, "--new-profiles", profiles),
        "game.Library is missing");
    assertThat(run("meadow --ticks=50 --jar", jar, "--jar", library).out()).contains("faults  0");
  }

  private static void assertRefused(Invocation run, String... parts) {
    assertThat(run.exitCode()).as(run.err()).isEqualTo(2);
    assertThat(run.err()).contains(parts).hasLineCount(1);
  }

  private Invocation validate(Path jar) {
    return Invocation.of("validate", "--jar", jar, profiles);
  }

  private Invocation run(String words, Object... more) {
    return Invocation.of(
        Stream.of(
                ("run " + words).split(" "),
                more,
                new Object[] {"--jar", game, "--profiles", profiles})
            .flatMap(Arrays::stream)
            .toArray());
  }

  private JsonNode play(String scenario) throws IOException {
    Invocation run = run(scenario + " --ticks=200 --json");
    assertThat(run.exitCode()).as(run.err()).isZero();
    JsonNode report = new ObjectMapper().readTree(run.out());
    assertThat(report.get("faults").asInt()).isZero();
    return report;
  }

  private void profile(String identifier, String rest) throws IOException {
    Files.writeString(
        profiles.resolve(identifier + ".yaml"), "identifier: " + identifier + "\n" + rest);
  }

  private void copyOurProfiles() throws IOException {
    try (Stream<Path> files = Files.list(ROOT.resolve("profiles"))) {
      for (Path file : files.toList()) {
        Files.copy(file, profiles.resolve(file.getFileName()));
      }
    }
  }
}
