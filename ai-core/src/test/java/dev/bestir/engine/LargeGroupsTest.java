package dev.bestir.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestir.domain.Domain;
import dev.bestir.fact.Group;
import dev.bestir.fact.Key;
import dev.bestir.profile.Profiles;
import dev.bestir.tree.Context;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class LargeGroupsTest {
  private static final int AGENTS = 5000;
  private static final Group ARMY = Group.of("army");

  private final EngineBuilder builder =
      Engine.builder()
          .domain(
              Domain.of(
                  "war",
                  words -> {
                    words.hostWrites(Key.ofInt("morale").sharedBy(ARMY));
                    words.goal("Stand").runs(Rig.anHour());
                  }))
          .profiles(Profiles.ofText("soldier", "{identifier: soldier, goals: [Stand]}"));

  @Test
  void membersKeepOneOrderHoweverTheyComeAndGoAndThroughASave() {
    Engine engine = builder.build();
    List<Long> entities = new ArrayList<>(LongStream.range(0, AGENTS).boxed().toList());
    entities.forEach(entity -> engine.attach(entity, "soldier"));
    TreeSet<Long> members = new TreeSet<>();
    Random random = new Random(1);

    for (int round = 0; round < 6; round++) {
      Collections.shuffle(entities, random);
      // Everyone joins, and then all leave but a stretch, so that the ends and the middle empty.
      long from = random.nextInt(AGENTS);
      long to = from + random.nextInt(AGENTS / 2);
      for (long entity : entities) {
        boolean stays = round % 2 == 0 || (entity >= from && entity <= to) || entity == AGENTS - 1;
        engine.agent(entity).join(ARMY, stays ? 1 : Key.NONE);
        if (stays) {
          members.add(entity);
        } else {
          members.remove(entity);
        }
      }
      Engine loaded = builder.build();
      loaded.load(engine.save());

      assertMembers(engine, List.copyOf(members));
      assertMembers(loaded, List.copyOf(members));
    }
  }

  private static void assertMembers(Engine engine, List<Long> expected) {
    Context first = engine.context().other(expected.get(0));
    int count = first.memberCount(ARMY);

    assertThat(IntStream.range(0, count).mapToObj(i -> first.member(ARMY, i))).isEqualTo(expected);
    assertThat(expected)
        .map(entity -> engine.context().other(entity).memberIndex(ARMY))
        .isEqualTo(IntStream.range(0, count).boxed().toList());
    assertThat(engine.context().memberIndex(ARMY)).isEqualTo(-1);
    assertThatThrownBy(() -> first.member(ARMY, count))
        .isInstanceOf(IndexOutOfBoundsException.class);
  }
}
