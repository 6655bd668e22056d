package dev.bestir.fact;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.anHour;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Decision;
import dev.bestir.engine.Listener;
import dev.bestir.engine.Order;
import dev.bestir.engine.Rig;
import dev.bestir.tree.Trees;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DecisionTest {
  private static final RealKey HUNGER = Key.ofReal("hunger").initially(0);
  private static final BoolKey LUNCH =
      Key.ofBool("lunch").initially(false).worded("lunch is served", "lunch is not served");
  private static final BoolKey HAS_KEY = Key.ofBool("has_key").initially(true);
  private static final RealKey SAFE = Key.ofReal("safety").initially(50);
  private static final BoolKey FED = Key.ofBool("fed").initially(false);
  private static final BoolKey RICH = Key.ofBool("rich").initially(false);

  private final Rig rig = Rig.strict();
  private final Agent agent =
      rig.start("Eat, Work, Idle, Flee, Thrive", "eat, inherit", DecisionTest::inn);

  private static void inn(Vocabulary words) {
    Rig.fleeing(words);
    words.hostWrites(HUNGER, LUNCH, HAS_KEY, RICH, SAFE);
    words
        .goal("Eat")
        .priority(90)
        .wants(FED.isTrue())
        .startsWhen(
            HUNGER
                .above(75)
                .or(
                    LUNCH
                        .isTrue()
                        .and(HUNGER.atLeast(22).worded("it is hungry", "it is not hungry yet"))));
    words
        .goal("Work")
        .priority(50)
        .availableWhen(HAS_KEY.isTrue(), SAFE.atLeast(22))
        .runs(anHour());
    words.goal("Pray").byOrderOnly().runs(anHour());
    words.goal("Idle").priority(5).runs(anHour());
    words.goal("Thrive").priority(20).wants(RICH.isTrue());
    words.action("inherit").requires(HUNGER.below(0)).effect(RICH.set(true)).runs(anHour());
    words.action("eat").effect(FED.set(true)).runs(Trees.waitFor(ofSeconds(10)));
  }

  @BeforeEach
  void start() {
    rig.run(2);
  }

  private String summary(String goal) {
    return agent.explain().goals().stream()
        .filter(each -> each.name().equals(goal))
        .findAny()
        .orElseThrow()
        .summary();
  }

  @Test
  void saysWhatTippedItAndWhatItBeatAfterTheFactsHaveMovedOn() {
    agent.facts().set(LUNCH, true);
    agent.facts().set(HUNGER, 38.332);
    rig.run(2);
    agent.facts().set(LUNCH, false);
    agent.facts().set(HUNGER, 99);
    rig.run(2);
    assertThat(agent.decision())
        .hasToString("Eat, because lunch is served and it is hungry; Work mattered less");
    assertThat(agent.explain().reason()).isEqualTo("lunch is served and it is hungry");
    rig.run(10);
    assertThat(agent.decision().details()).contains("Eat was done");
  }

  @Test
  void aKeyWithNoWordingReadsAsASentence() {
    agent.facts().set(HUNGER, 80);
    rig.run(2);
    assertThat(agent.decision().reason()).isEqualTo("its hunger is above 75");
    assertThat(summary("Work")).isEqualTo("it has key, but Eat matters more");
    assertThat(summary("Flee")).isEqualTo("'danger' is false");
  }

  @Test
  void aGoalThatIsNotTakenUpLeadsWithTheNearestMiss() {
    assertThat(summary("Eat")).isEqualTo("its hunger is at most 75 and lunch is not served");
    agent.facts().set(LUNCH, true);
    assertThat(summary("Eat")).isEqualTo("lunch is served, but it is not hungry yet");
  }

  @Test
  void namesTheConditionThatFailedAndTheGoalThatHadNoPlan() {
    agent.facts().set(HAS_KEY, false);
    rig.run(2);
    assertThat(agent.decision())
        .hasToString(
            "Idle, because nothing else is more pressing; it dropped Work, as it has no key; it could not start Thrive");
  }

  @Test
  void namesAnOrderAndAReset() {
    List<String> heard = new ArrayList<>();
    rig.engine()
        .addListener(
            new Listener() {
              @Override
              public void goalChanged(
                  long entity, String archetype, @Nullable String from, @Nullable String to) {
                heard.add(agent.decision().toString());
              }
            });
    agent.reset();
    rig.run(2);
    agent.order(Order.pursue("Pray"));
    rig.run(2);
    assertThat(heard).first().isEqualTo("No goal, because the host reset it during Work");
    assertThat(heard).last().isEqualTo("Pray, because it was ordered to; the order ended Work");
  }

  @Test
  void theCauseIsSaved() {
    agent.facts().set(DANGER, true);
    rig.run(1);
    Decision before = agent.decision();
    byte[] save = rig.engine().save();
    agent.facts().set(DANGER, false);
    rig.run(2);
    rig.engine().load(save);
    assertThat(before.goal()).isEqualTo("Flee");
    assertThat(rig.engine().agent(1).decision()).isEqualTo(before);
  }

  @Test
  void refusesAWordingThatCouldForgeALine() {
    assertThatThrownBy(() -> FED.worded("it is fed\nGoals:", "no"))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void anUnknownFactIsNotSaidToBeFalse() {
    agent.facts().forget(SAFE);
    rig.run(2);
    assertThat(agent.decision().details()).contains("it dropped Work, as 'safety' is not known");
    assertThat(summary("Work")).isEqualTo("'safety' is not known");
    agent.facts().set(SAFE, 21.99);
    assertThat(summary("Work")).isEqualTo("its safety is below 22 (safety is 21.99)");
  }

  @Test
  void theCauseFollowsAnOrderForTheGoalThatItHas() {
    agent.order(Order.pursue("Work"));
    rig.run(2);
    assertThat(agent.decision()).hasToString("Work, because it was ordered to");
    agent.cancelOrder();
    rig.run(2);
    assertThat(agent.decision().reason()).isEqualTo("it has key");
    agent.setGoalEnabled("Work", false);
    rig.run(2);
    assertThat(agent.decision().details()).contains("the host switched Work off");
  }
}
