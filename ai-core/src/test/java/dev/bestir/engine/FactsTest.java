package dev.bestir.engine;

import static dev.bestir.engine.Rig.DANGER;
import static dev.bestir.engine.Rig.DONE;
import static dev.bestir.tree.Trees.leaf;
import static dev.bestir.tree.Trees.waitUntil;
import static java.time.Duration.ofSeconds;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.bestir.fact.Board;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.Group;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.tree.Context;
import dev.bestir.tree.Detail;
import dev.bestir.tree.Status;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class FactsTest {
  private static final Group PACK = Group.of("pack");
  private static final IntKey SEEN = Key.ofInt("seen");
  private static final IntKey SIZE = Key.ofInt("size").initially(3);
  private static final RealKey HUNGER = Key.ofReal("hunger").initially(0);
  private static final IntKey STOCK = Key.ofInt("stock").initially(0).sharedBy(PACK);
  private static final BoolKey RAIN = Key.ofBool("rain").sharedByZone().urgent();
  private static final BoolKey ALERT = Key.ofBool("alert").expiresAfter(ofSeconds(3));

  private final Rig rig = Rig.strict();
  private Consumer<Context> inSense = context -> {};
  private Consumer<Context> inLeaf = context -> {};

  private Agent agent() {
    return rig.start(
        "Work",
        "",
        words -> {
          words.sense("eyes", context -> inSense.accept(context)).writes(SEEN);
          words.sense("ears", context -> {}).writes(ALERT);
          words.setting("size", SIZE);
          words.drive(HUNGER);
          words.beliefs(DONE);
          words.hostWrites(STOCK, RAIN);
          words
              .goal("Work")
              .runs(
                  leaf(
                      "toil",
                      context -> {
                        inLeaf.accept(context);
                        return Status.RUNNING;
                      }));
        });
  }

  /** Returns the names of the keys that the board lets its holder write. */
  private static List<String> writable(Board board) {
    List<String> names = new ArrayList<>();
    for (Key<?> key : List.<Key<?>>of(SEEN, ALERT, SIZE, HUNGER, DONE, DANGER)) {
      if (catchThrowableOfType(IllegalStateException.class, () -> board.forget(key)) == null) {
        names.add(key.name());
      }
    }
    return names;
  }

  @Test
  void everyKeyHasOneKindOfWriter() {
    Map<String, List<String>> writable = new HashMap<>();
    inSense = context -> writable.put("sense", writable(context));
    inLeaf = context -> writable.put("leaf", writable(context));
    Agent agent = agent();
    rig.tick();

    assertThat(writable).isEqualTo(Map.of("sense", List.of("seen"), "leaf", List.of("done")));
    assertThat(writable(agent.facts())).containsExactly("danger");
    assertThat(writable(agent.overrideFacts())).hasSize(5).doesNotContain("size");
    assertThatThrownBy(() -> agent.facts().set(SEEN, 1))
        .hasMessageContaining("test:seen is sensed");
  }

  @Test
  void aSenseMayWithdrawABeliefButNothingElse() {
    Agent agent = agent();
    agent.overrideFacts().set(DONE, true);
    inSense = context -> context.withdraw(DONE);
    rig.tick();
    assertThat(agent.facts().get(DONE)).isFalse();

    inSense = context -> context.withdraw(HUNGER);
    assertThatThrownBy(() -> rig.run(1)).hasMessageContaining("is a drive");
  }

  @Test
  void aProfilesNumberBecomesAPermanentFact() {
    rig.profile = "size: 8";

    assertThat(agent().facts().get(SIZE)).isEqualTo(8);
  }

  @Test
  void aWriteGoesToTheBoardOfTheKeysScope() {
    List<Agent> three = List.of(agent(), rig.attach(2), rig.attach(3));
    three.get(0).join(PACK, 7);
    three.get(1).join(PACK, 7);
    three.get(2).join(PACK, 8);

    three.get(0).facts().set(STOCK, 5);
    three.get(0).facts().set(RAIN, true);
    three.get(0).facts().set(DANGER, true);

    assertThat(three).extracting(agent -> agent.facts().get(STOCK)).containsExactly(5, 5, 0);
    assertThat(three).extracting(agent -> agent.facts().get(RAIN)).containsOnly(true);
    assertThat(three)
        .extracting(agent -> agent.facts().get(DANGER))
        .containsExactly(true, false, false);
  }

  @Test
  void aGroupsBoardGoesWithItsLastMember() {
    Agent agent = agent();
    agent.join(PACK, 7);
    agent.facts().set(STOCK, 5);
    agent.join(PACK, Key.NONE);
    agent.facts().set(STOCK, 6);
    assertThat(agent.facts().get(STOCK)).isZero();

    agent.join(PACK, 7);
    assertThat(agent.facts().get(STOCK)).isZero();
  }

  @Test
  void aSignalWakesTheOtherMembersAndAnUrgentWorldFactEveryone() {
    rig.tier = Detail.BACKGROUND;
    agent().join(PACK, 7);
    rig.attach(2).join(PACK, 7);
    rig.attach(3);
    rig.tick();
    List<Long> looked = new ArrayList<>();
    inSense = context -> looked.add(context.entity());

    requireNonNull(rig.engine().context().other(1)).signal(PACK);
    rig.tick();
    assertThat(looked).containsExactly(2L);

    rig.engine().facts().set(RAIN, true);
    rig.tick();
    assertThat(looked).containsExactly(2L, 1L, 2L, 3L);
  }

  @Test
  void theVersionMovesOnlyWhenAValueReallyChanges() {
    Board facts = agent().overrideFacts();
    facts.set(ALERT, true);
    int before = facts.version();
    facts.set(ALERT, true);
    facts.set(DANGER, false);
    rig.run(2.95);
    assertThat(facts.version()).isEqualTo(before);

    rig.tick();
    assertThat(facts.knows(ALERT)).isFalse();
    assertThat(facts.version()).isNotEqualTo(before);
  }

  @Test
  void aFactsExpiryWakesTheTreeThatWaitsOnIt() {
    rig.tier = Detail.BACKGROUND;
    rig.start(
            "Calm",
            "",
            words -> {
              words.hostWrites(ALERT);
              words.goal("Calm").runs(waitUntil(ALERT.isUnknown()));
            })
        .facts()
        .set(ALERT, true);

    assertThat(rig.runUntil("succeeded Calm")).isEqualTo(3_000);
  }
}
