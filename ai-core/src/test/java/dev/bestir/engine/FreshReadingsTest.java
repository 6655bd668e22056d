package dev.bestir.engine;

import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.check;
import static dev.bestir.tree.Trees.fail;
import static dev.bestir.tree.Trees.run;
import static dev.bestir.tree.Trees.sequence;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.domain.Domain;
import dev.bestir.domain.Vocabulary;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Field;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Cooldown;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A decision that follows a step uses senses from after it. */
class FreshReadingsTest {
  private static final BoolKey READY = Key.ofBool("ready");
  private static final Cooldown NUKE = Cooldown.of("nuke");

  private final Rig rig = Rig.strict();

  private Tree nuke() {
    return sequence(
        seconds(1.2), run("start", agent -> NUKE.start(agent, 30_000)), rig.note("nuke"));
  }

  private static Vocabulary.SenseBuilder senseCooldown(Vocabulary words) {
    return words.sense("mana", agent -> agent.set(READY, NUKE.isReady(agent))).writes(READY);
  }

  @ParameterizedTest
  @EnumSource
  void aGoalIsNotTakenUpAgainOnAnOlderReading(Detail tier) {
    rig.tier = tier;
    rig.start(
        "Nuke",
        "",
        words -> {
          senseCooldown(words);
          words.goal("Nuke").startsWhen(READY.isTrue()).runs(nuke());
        });
    rig.run(20);

    assertThat(rig.count("begin Nuke")).isEqualTo(1);
  }

  @Test
  void norOnOneFromASenseWithItsOwnInterval() {
    int[] surveys = {0};
    rig.start(
        "Nuke",
        "",
        words -> {
          senseCooldown(words).every(ofSeconds(15));
          words.sense("survey", agent -> surveys[0]++).every(ofHours(1));
          words.goal("Nuke").startsWhen(READY.isTrue()).runs(sequence(nuke(), fail(Reason.FAILED)));
        });
    rig.run(20);

    assertThat(rig.count("begin Nuke")).isEqualTo(1);
    assertThat(surveys[0]).as("a sense that the goal doesn't read keeps its interval").isEqualTo(1);
  }

  @Test
  void theNextStepOfAPlanChecksAFreshReading() {
    IntKey damage = Key.ofInt("damage").initially(0);
    rig.start(
        "Kill",
        "nuke",
        words -> {
          senseCooldown(words);
          words.goal("Kill").wants(damage.atLeast(2));
          words.action("nuke").requires(READY.isTrue()).effect(damage.plus(1)).runs(nuke());
        });
    rig.run(20);

    assertThat(rig.count("nuke")).isEqualTo(1);
  }

  @Test
  void aTreesOwnCheckIsOfAFreshReading() {
    rig.start(
        "Nuke",
        "",
        words -> {
          senseCooldown(words).every(ofSeconds(15));
          words.goal("Nuke").runs(sequence(check(READY.isTrue()), nuke()));
        });
    rig.run(20);

    assertThat(rig.count("nuke")).isEqualTo(1);
  }

  @Test
  void aGoalThatTheTreeMadePossibleComesNext() {
    rig.start(
        "Nuke, Gloat, Idle",
        "",
        words -> {
          senseCooldown(words);
          words.goal("Nuke").startsWhen(READY.isTrue()).runs(nuke());
          words.goal("Gloat").startsWhen(READY.isFalse()).runs(anHour());
          words.goal("Idle").priority(1).runs(anHour());
        });
    rig.run(5);

    assertThat(rig.lines("goal")).containsExactly("goal Nuke", "goal Gloat");
  }

  private List<String> castAcrossAReload(String before, String after) {
    Field<List<String>> spells = Field.ofList("spells", Field.ofText("spell"));
    Field<Double> power = Field.ofReal("power", 0, 9);
    Field<String> motto = Field.ofText("motto");
    List<String> casts = new ArrayList<>();
    Consumer<Context> read =
        agent -> casts.add(agent.field(spells).get(0) + " " + agent.field(power));
    rig.profile = before.replace("; ", "\n");
    rig.start(
        "Cast",
        "",
        words -> {
          words.fields(spells, power, motto);
          words.sense("recite", agent -> agent.field(motto));
          words
              .goal("Cast")
              .runs(sequence(run("begin", read), seconds(1), run("land", read), anHour()));
        });
    rig.run(0.6);
    rig.engine()
        .reload(
            Profiles.ofText(
                "npc.yaml", "identifier: npc\ngoals: [Cast]\n" + after.replace("; ", "\n")));
    rig.run(2);
    return casts;
  }

  @Test
  void aStepStartsAgainIfAReloadChangesAListThatItHasRead() {
    assertThat(
            castAcrossAReload(
                "spells: [heal]; power: 1; motto: a", "spells: [nova, heal]; power: 1; motto: a"))
        .containsExactly("heal 1.0", "nova 1.0", "nova 1.0");
    assertThat(rig.diary).contains("cancelled Cast, archetype changed");
  }

  @Test
  void aStepGoesOnIfAReloadOnlyTunesItOrChangesWhatItHasNotRead() {
    assertThat(
            castAcrossAReload(
                "spells: [heal]; power: 1; motto: a", "spells: [heal]; power: 2; motto: b"))
        .containsExactly("heal 1.0", "heal 2.0");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aDomainHearsOfAStepThatALoadDroppedBeforeItsSensesRun(boolean imported) {
    Cell.OfBool striking = Cell.ofBool("striking").perAgent();
    List<Boolean> sensed = new ArrayList<>();
    Function<Tree, Domain> domain =
        tree ->
            words -> {
              words.cells(striking);
              words.onStepLost(agent -> striking.set(agent, false));
              words.sense("look", agent -> sensed.add(striking.get(agent)));
              words.goal("Work").runs(tree);
            };
    Agent old =
        rig.start(
            "Work",
            "",
            domain.apply(sequence(run("strike", agent -> striking.set(agent, true)), anHour())));
    rig.run(1);
    assertThat(sensed).endsWith(true);

    Rig next = Rig.strict();
    Engine engine = next.boot("Work", "", domain.apply(anHour()));
    if (imported) {
      engine.importAgent(old.export());
    } else {
      engine.load(rig.engine().save());
    }
    engine.load(engine.save());
    sensed.clear();
    next.run(1);

    assertThat(sensed).isNotEmpty().containsOnly(false);
  }
}
