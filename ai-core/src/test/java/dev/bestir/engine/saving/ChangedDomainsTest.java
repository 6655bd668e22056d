package dev.bestir.engine.saving;

import static dev.bestir.engine.saving.Smithy.ticked;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.domain.Domain;
import dev.bestir.engine.Engine;
import dev.bestir.engine.LoadReport;
import dev.bestir.engine.Order;
import dev.bestir.engine.SnapshotException;
import dev.bestir.fact.Board;
import dev.bestir.fact.BoolKey;
import dev.bestir.fact.EnumKey;
import dev.bestir.fact.IntKey;
import dev.bestir.fact.Key;
import dev.bestir.fact.RealKey;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Table;
import dev.bestir.tree.Trees;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Snapshots that are opened by a later version of a game. */
class ChangedDomainsTest {
  private enum Before {
    RED,
    GREEN,
    BLUE
  }

  private enum After {
    BLUE,
    GREY,
    RED
  }

  private static Engine engine(String name, Domain words) {
    return Engine.builder()
        .domain(Domain.of(name, words))
        .profiles(Smithy.profiles("{identifier: npc, domains: [" + name + "]}"))
        .strict()
        .build();
  }

  @Test
  void keysAreKeptByNameThroughEveryKindOfChange() {
    IntKey gold = Key.ofInt("gold");
    IntKey luck = Key.ofInt("luck");
    BoolKey removed = Key.ofBool("removed");
    EnumKey<Before> hat = Key.ofEnum("hat", Before.class);
    EnumKey<Before> coat = Key.ofEnum("coat", Before.class);
    Engine old = engine("old", words -> words.hostWrites(gold, luck, removed, hat, coat));
    Board facts = old.attach(1, "npc").facts();
    facts.set(gold, -5);
    facts.set(luck, 70);
    facts.set(removed, true);
    facts.set(hat, Before.RED);
    facts.set(coat, Before.GREEN);
    RealKey realGold = Key.ofReal("gold");
    IntKey lessLuck = Key.ofInt("luck").between(0, 10);
    IntKey added = Key.ofInt("added").initially(4);
    EnumKey<After> newHat = Key.ofEnum("hat", After.class);
    EnumKey<After> newCoat = Key.ofEnum("coat", After.class).initially(After.GREY);
    Engine moved =
        engine("moved", words -> words.hostWrites(newCoat, added, newHat, lessLuck, realGold));

    LoadReport report = moved.load(old.save());

    Board kept = moved.agent(1).facts();
    assertThat(List.of(kept.get(realGold), kept.get(lessLuck), kept.get(added)))
        .isEqualTo(List.of(-5.0, 10, 4));
    assertThat(List.of(kept.get(newHat), kept.get(newCoat))).containsExactly(After.RED, After.GREY);
    assertThat(report.changes())
        .containsExactlyInAnyOrder(
            "key old:removed is no longer declared with that type",
            "key old:coat had a value that it can no longer hold",
            "key moved:luck had a value outside its range, and took the nearest");
  }

  @Test
  void aTableKeepsTheRowsAndColumnsThatFit() {
    Cell.OfInt count = Cell.ofInt("count");
    Cell.OfBool added = Cell.ofBool("added");
    Table large = Table.of("bag", 5, Cell.ofLong("removed"), count).perAgent();
    Table small = Table.of("bag", 2, count, added).perAgent();
    Engine old = engine("game", words -> words.cells(large));
    Context before = old.context().other(old.attach(1, "npc").entity());
    IntStream.range(0, 3).forEach(row -> large.set(before, large.add(before), count, row + 10));
    Engine next = engine("game", words -> words.cells(small));

    assertThat(next.load(old.save()).changes())
        .containsExactly("cell game:bag has room for fewer rows, and kept the first");

    Context after = next.context().other(1);
    assertThat(List.of(small.size(after), small.get(after, 1, count))).containsExactly(2, 11);
  }

  @Test
  void addedAndReorderedGoalsAndActionsLeaveThePlanRunning() {
    Smithy unbroken = new Smithy();
    ticked(unbroken.workshop(), 70);
    Smithy smithy = new Smithy();
    Domain more =
        words -> {
          words.goal("Sing").priority(1).runs(Trees.waitFor(ofSeconds(1)));
          words.action("sweep").effect(Key.ofBool("swept").set(true)).runs(smithy.heating);
          smithy.declare(words);
        };
    String profile =
        "{identifier: smith, goals: [Sing, Doze, Forge], actions: [craft, sweep, heat, walk]}";
    Engine next = smithy.builder(Domain.of("forge", more), profile).strict().build();

    assertThat(next.load(ticked(smithy.workshop(), 10).save()).isExact()).isTrue();

    ticked(next, 60);
    assertThat(smithy.trace).isEqualTo(unbroken.trace);
  }

  @Test
  void aPlanWhoseTreeHasChangedIsDroppedAndMadeAgain() {
    Engine old = ticked(new Smithy().workshop(), 25);
    assertThat(old.agent(1).action()).isEqualTo("heat");
    Smithy changed = new Smithy();
    changed.heating = Trees.sequence(changed.heating, changed.heating);
    Engine next = changed.engine();

    assertThat(next.load(old.save()).replanned()).containsExactly(1L);

    assertThat(Smithy.ANVILS.available(next.context(), 101)).isOne();
    assertThat(ticked(next, 1).agent(1).action()).isEqualTo("heat");
    assertThat(ticked(next, 70).agent(1).facts().get(Smithy.SWORDS)).isOne();
  }

  @Test
  void aPlanAndAnOrderThatTheProfileNoLongerAllowsAreDropped() {
    Engine old = new Smithy().workshop();
    int order = old.agent(3).order(Order.pursue("Forge"));
    Engine next = new Smithy().builder("{identifier: smith, goals: [Doze]}").strict().build();

    LoadReport report = next.load(ticked(old, 10).save());

    assertThat(report.replanned()).containsExactly(1L, 3L);
    assertThat(report.changes()).containsExactly("an order of smith no longer fits, and has ended");
    assertThat(next.agent(3).orderOutcome(order)).isEqualTo(Reason.ARCHETYPE_CHANGED);
    assertThat(ticked(next, 1).agent(3).goal()).isEqualTo("Doze");
  }

  @Test
  void anArchetypeWithoutAProfileIsRefusedSoThatNoAgentIsLost() {
    Engine other = engine("game", words -> {});

    assertThatThrownBy(() -> other.load(new Smithy().workshop().save()))
        .isInstanceOf(SnapshotException.class)
        .hasMessageContaining("archetype 'smith'");
  }
}
