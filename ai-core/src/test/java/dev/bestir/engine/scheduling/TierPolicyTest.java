package dev.bestir.engine.scheduling;

import static dev.bestir.engine.Rig.anHour;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestir.engine.Agent;
import dev.bestir.engine.DetailPolicy;
import dev.bestir.engine.Rig;
import dev.bestir.tree.Detail;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the engine does with a detail policy's limit and promotions, and how often it asks. */
class TierPolicyTest implements DetailPolicy {
  private final Rig rig = Rig.strict();
  private final List<Long> askedAt = new ArrayList<>();
  private Detail wanted = Detail.FULL;
  private int limit = Integer.MAX_VALUE;
  private Set<Detail> changing = EnumSet.allOf(Detail.class);
  private Consumer<Promotions> promotions = agents -> {};
  private List<Agent> agents = List.of();

  @Override
  public Detail choose(long entity, Detail current) {
    askedAt.add(rig.engine().now());
    return wanted;
  }

  @Override
  public boolean mayChange(Detail current) {
    return changing.contains(current);
  }

  @Override
  public int fullLimit() {
    return limit;
  }

  @Override
  public void promote(long fromMillis, long toMillis, Promotions agents) {
    promotions.accept(agents);
  }

  /** Starts agents that go dormant at once. */
  private void start(int count) {
    rig.builder.detail(this);
    rig.boot(
        "Idle",
        "",
        words -> {
          words.goal("Idle").runs(anHour());
          words.sense("look", me -> rig.diary.add("looked")).triggers((me, triggers) -> {});
        });
    agents = rig.attachAll(count);
    rig.tick();
  }

  private List<Long> full() {
    return agents.stream()
        .filter(agent -> agent.detail() == Detail.FULL)
        .map(Agent::entity)
        .toList();
  }

  private void promoteOnce(Consumer<Promotions> code) {
    promotions = code;
    rig.tick();
    promotions = agents -> {};
  }

  @Test
  void beyondTheLimitAgentsGetReducedAndThoseWithinItKeepTheirPlaces() {
    limit = 2;
    start(5);
    assertThat(full()).containsExactly(1L, 2L);
    rig.run(10);

    assertThat(full()).containsExactly(1L, 2L);
    assertThat(rig.engine().stats().agents(Detail.REDUCED)).isEqualTo(3);
  }

  @Test
  void aFullLimitDoesNotLiftThoseWhoWantLess() {
    limit = 0;
    wanted = Detail.BACKGROUND;
    start(2);

    assertThat(rig.engine().stats().agents(Detail.BACKGROUND)).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "3 4 1 2, 3 4",
    "3 1 99 2, 1 3",
    "3 2 1, 2 3",
    "1 2 3, 1 2",
    "99 3 4, 1 2",
    "3 1, 2 3"
  })
  void atTheLimitTheLastInOrderMakeRoomForTheFirst(String order, String expected) {
    limit = 2;
    start(4);
    long[] entities = Arrays.stream(order.split(" ")).mapToLong(Long::parseLong).toArray();
    promoteOnce(agents -> agents.liftInOrder(entities, entities.length));

    assertThat(full()).map(String::valueOf).containsExactly(expected.split(" "));
  }

  @Test
  void onlyTheCountedEntitiesAreLiftedAndThePolicyCanSeeWhich() {
    wanted = Detail.BACKGROUND;
    start(3);
    List<Boolean> seen = new ArrayList<>();
    promoteOnce(
        agents -> {
          agents.liftInOrder(new long[] {3, 1, 2}, 2);
          LongStream.of(1, 2, 3, 99).forEach(entity -> seen.add(agents.isFull(entity)));
        });

    assertThat(seen).containsExactly(true, false, true, false);
  }

  @ParameterizedTest
  @CsvSource({"1, REDUCED", "2147483647, FULL"})
  void aSuspendedAgentGivesUpItsPlaceOnlyUnderALimit(int most, Detail tier) {
    limit = most;
    start(1);
    agents.get(0).setState(Agent.State.SUSPENDED);
    promoteOnce(agents -> agents.lift(1, Detail.FULL));

    assertThat(agents.get(0).detail()).isEqualTo(tier);
  }

  @ParameterizedTest
  @CsvSource({
    "FULL, FULL REDUCED BACKGROUND, 64",
    "FULL, FULL REDUCED, 16",
    "FULL, REDUCED BACKGROUND, 0",
    "REDUCED, REDUCED BACKGROUND, 16",
    "REDUCED, REDUCED, 4",
    "BACKGROUND, BACKGROUND, 4",
    "BACKGROUND, FULL REDUCED, 0"
  })
  void aDormantAgentsTierIsReviewedOnlyAsOftenAsItMayChange(
      Detail tier, String mayChange, int reviews) {
    wanted = tier;
    changing = Arrays.stream(mayChange.split(" ")).map(Detail::valueOf).collect(Collectors.toSet());
    start(1);
    rig.run(20);
    askedAt.clear();
    rig.run(64);

    assertThat(askedAt).hasSize(reviews);
  }

  @Test
  void aChangeOfTierEndsDormancyAtOnce() {
    wanted = Detail.BACKGROUND;
    start(1);
    rig.run(20);
    rig.diary.clear();
    promoteOnce(agents -> agents.lift(1, Detail.FULL));
    rig.tick();

    assertThat(rig.diary).containsExactly("looked");
  }
}
