package dev.bestir.engine.saving;

import static dev.bestir.engine.saving.Smithy.SMITH;
import static dev.bestir.engine.saving.Smithy.ticked;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Key;
import dev.bestir.profile.SetupException;
import dev.bestir.tree.Trees;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Archetypes share what is compiled, and still each behave as their own profile says. */
class SharedArchetypesTest {
  private static final int KINDS = 20;
  private static final BoolKey FED = Key.ofBool("fed").initially(false);
  private static final Domain MEALS =
      Domain.of(
          "meals",
          words -> {
            words.goal("Eat").wants(FED.isTrue()).priority(50);
            words.goal("Idle").priority(10).runs(Trees.waitFor(ofSeconds(9)));
            words.action("whistle").runs(Trees.waitFor(ofSeconds(9)));
            words.action("cook").cost(1).effect(FED.set(true)).runs(Trees.waitFor(ofSeconds(9)));
            words.action("buy").cost(2).effect(FED.set(true)).runs(Trees.waitFor(ofSeconds(9)));
          });

  private final Smithy smithy = new Smithy();

  /** Returns smiths that differ in skill, in a cost, and in their goals. */
  private static String[] smiths() {
    String profile =
        "{identifier: s%d, skill: %d, goals: [Forge%s],"
            + " actions: [walk, {name: heat, cost_factor: %d}, craft]}";
    return IntStream.range(0, KINDS)
        .mapToObj(i -> profile.formatted(i, i, i % 2 == 0 ? "" : ", Doze", 1 + i % 3))
        .toArray(String[]::new);
  }

  private static Engine populated(EngineBuilder builder) {
    Engine engine = builder.strict().build();
    IntStream.range(0, KINDS).forEach(i -> engine.attach(i, "s" + i));
    return ticked(engine, 15);
  }

  @Test
  void anActionIsCompiledNoMoreOftenForManyArchetypesThanForOne() {
    AtomicInteger compiled = new AtomicInteger();
    Domain counting =
        Domain.of(
            "smithy",
            words -> {
              smithy.declare(words);
              words.amendAction("smithy:heat", action -> compiled.incrementAndGet());
            });
    smithy.builder(counting, SMITH).build();
    int forOne = compiled.getAndSet(0);

    smithy.builder(counting, smiths()).build();

    assertThat(compiled).hasValue(forOne);
  }

  @Test
  void eachKeepsItsNameAndSettingsThroughASnapshotAndABatch() {
    EngineBuilder builder = smithy.builder(smiths());
    Engine engine = populated(builder);
    Engine loaded = builder.build();
    Engine imported = builder.build();
    byte[] batch = engine.exportAgents(LongStream.range(0, KINDS).boxed().toList()).bytes();

    assertThat(loaded.load(engine.save()).isExact()).isTrue();
    assertThat(imported.importAgents(batch).report().isExact()).isTrue();

    assertThat(batch).hasSizeLessThan(engine.agent(0).export().length * KINDS / 5);
    for (Engine each : List.of(engine, loaded, imported)) {
      for (int i = 0; i < KINDS; i++) {
        assertThat(each.agent(i).archetype()).isEqualTo("s" + i);
        assertThat(each.agent(i).facts().get(Smithy.SKILL)).isEqualTo(i);
      }
    }
  }

  @Test
  void eachPlansWithItsOwnActionsCostsAndPriorities() {
    Engine engine =
        smithy
            .builder(
                MEALS,
                "{identifier: a, goals: [Eat, Idle], actions: [cook, buy]}",
                "{identifier: b, extends: a, actions: [{name: cook, cost_factor: 3}, buy]}",
                "{identifier: c, extends: a, actions: [buy, cook]}",
                "{identifier: d, extends: a, actions: [whistle, buy]}",
                "{identifier: e, extends: a, actions: [whistle, cook, buy]}",
                "{identifier: f, extends: a, goals: [{name: Idle, base_priority: 90}, Eat]}")
            .strict()
            .build();
    List<String> archetypes = engine.archetypes();
    archetypes.forEach(name -> engine.attach(archetypes.indexOf(name), name));

    ticked(engine, 20);

    assertThat(IntStream.range(0, archetypes.size()).mapToObj(i -> engine.agent(i).action()))
        .containsExactly("cook", "buy", "cook", "buy", "cook", "Idle");
  }

  @Test
  void aFaultIsReportedForEachArchetypeThatHasItAtItsOwnLine() {
    EngineBuilder builder =
        smithy.builder(
            MEALS,
            "{identifier: a, goals: [Idle], actions: [whistle]}",
            "{identifier: b, goals: [Eat], actions: [whistle]}",
            "{identifier: c, goals: [Idle,\n Eat], actions: [whistle]}",
            "{identifier: d, goals: [Eat], actions: [cook]}");

    assertThatThrownBy(builder::build)
        .isInstanceOfSatisfying(SetupException.class, e -> assertThat(e.problems()).hasSize(2))
        .hasMessageContaining("1.yaml:1: in b, the goal Eat can never be reached")
        .hasMessageContaining("2.yaml:2: in c, the goal Eat can never be reached");
  }
}
