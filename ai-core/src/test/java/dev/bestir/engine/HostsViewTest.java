package dev.bestir.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.bestir.fact.Field;
import dev.bestir.fact.Group;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a host can read back: profile fields, groups and orders. */
class HostsViewTest {
  private record Size(int width, int height) {}

  private static final Field<Integer> WIDTH = Field.ofInt("width").orElse(1);
  private static final Field<Integer> HEIGHT = Field.ofInt("height").orElse(2);

  private final Rig rig = Rig.strict();

  private static Field<Size> size(String name, Size usual) {
    return Field.ofRecord(name, v -> new Size(v.get(WIDTH), v.get(HEIGHT)), WIDTH, HEIGHT)
        .orElse(usual);
  }

  @Test
  void aFieldIsReadWithItsType() {
    Field<Size> body = size("body", new Size(1, 2));
    Field<Size> shadow = size("shadow", new Size(9, 9));
    rig.profile = "body: {width: 3}";
    Agent agent = rig.start("", "", words -> words.fields(body, shadow));
    Context context = rig.engine().context().other(agent.entity());

    assertThat(rig.engine().field("npc", body)).isEqualTo(new Size(3, 2));
    assertThat(rig.engine().field("npc", shadow)).isEqualTo(new Size(9, 9));
    assertThat(List.of(context.has(body), context.has(WIDTH))).containsExactly(true, false);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rig.engine().field("npc", WIDTH))
        .withMessageContaining("'width'");
  }

  @Test
  void aRecordsDefaultIsShownOnlyIfItsMembersDefaultsMakeIt() {
    Engine engine =
        rig.boot(
            "",
            "",
            words -> words.fields(size("body", new Size(1, 2)), size("shadow", new Size(9, 9))));

    assertThat(engine.profile("npc"))
        .containsEntry("body", Map.of("width", 1, "height", 2))
        .doesNotContainKey("shadow");
  }

  @Test
  void eachMemberOfAGroupKnowsItsOwnIndex() {
    Group pack = Group.of("pack");
    Context zone = rig.boot("", "", words -> words.groups(pack)).context();
    List<Agent> agents = rig.attachAll(3);
    agents.get(2).join(pack, 7);
    agents.get(0).join(pack, 7);

    assertThat(agents)
        .extracting(agent -> zone.other(agent.entity()).memberIndex(pack))
        .containsExactly(0, -1, 1);
  }

  @Test
  void anOutcomeThatIsNotKeptIsNotPassedOffAsAnother() {
    Agent agent = rig.start("", "", words -> {});
    int first = agent.order(Order.hold());
    agent.cancelOrder();
    int second = agent.order(Order.hold());
    agent.cancelOrder();

    assertThat(agent.orderOutcome(first)).isEqualTo(Reason.FORGOTTEN);
    assertThat(agent.orderOutcome(second)).isEqualTo(Reason.CANCELLED);

    agent.detach();

    assertThat(agent.orderOutcome(second)).isEqualTo(Reason.FORGOTTEN);
  }

  @Test
  void ordersReadAsWordsAndCompareByValue() {
    Order.Step give = Order.Step.of("give").withEntity(4).withValue(2);

    assertThat(Order.hold()).hasToString("hold");
    assertThat(Order.pursue("Eat").unbreakable()).hasToString("pursue Eat (unbreakable)");
    assertThat(Order.plan(Order.Step.of("bow"), give)).hasToString("bow, then give #4 2");
    assertThat(Order.plan(give))
        .isEqualTo(Order.plan(Order.Step.of("give").withValue(2).withEntity(4)))
        .isNotEqualTo(Order.plan(give.withValue(3)));
  }
}
