package dev.bestir.townsfolk;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Leaf;
import dev.bestir.tree.Reason;
import dev.bestir.tree.Status;
import dev.bestir.world.Mark;
import dev.bestir.world.Walk;
import java.util.List;
import java.util.stream.Stream;

/**
 * One villager's half of a meeting: walk there, wait, talk and part. It is one leaf, so that being
 * called away at any stage drops the agreement and tells the other.
 */
final class Conversation implements Leaf {
  static final Cell.OfBool RUNNING = Cell.ofBool("in_conversation").perAgent();

  private static final Reason CALLED_AWAY = Reason.of("the other was called away");
  private static final Reason STOOD_UP = Reason.of("the other never came");
  private static final long SHORTEST_MILLIS = 15_000;

  private final Walk walk = Walk.to(Meetings.SPOT::get).within(0.6);

  @Override
  public void start(Context agent) {
    RUNNING.set(agent, true);
  }

  @Override
  public Status tick(Context agent) {
    long partAt = Meetings.PART_AT.get(agent);
    if (partAt != Key.NONE && agent.now() >= partAt) {
      return part(agent);
    }
    Context other = Meetings.partner(agent);
    if (other == null) {
      cancel(agent);
      return agent.fail(CALLED_AWAY);
    }
    if (partAt == Key.NONE && agent.now() >= Meetings.MEET_BY.get(agent)) {
      if (Meetings.ARRIVED.get(agent)) {
        Friends.shift(agent, other.entity(), -0.1);
      }
      cancel(agent);
      return agent.giveUp(STOOD_UP);
    }
    if (!Meetings.ARRIVED.get(agent)) {
      Status walking = walk.tick(agent);
      if (walking != Status.SUCCESS) {
        if (walking == Status.FAILURE) {
          cancel(agent);
        }
        return walking;
      }
      Meetings.ARRIVED.set(agent, true);
    }
    if (partAt == Key.NONE && Meetings.ARRIVED.get(other)) {
      partAt = begin(agent, other);
    }
    return agent.dozeUntil(partAt == Key.NONE ? Meetings.MEET_BY.get(agent) : partAt);
  }

  @Override
  public void cancel(Context agent) {
    walk.cancel(agent);
    RUNNING.set(agent, false);
    Meetings.end(agent);
  }

  @Override
  public List<Cell> cells() {
    return Stream.concat(Stream.of(RUNNING), walk.cells().stream()).toList();
  }

  private static long begin(Context agent, Context other) {
    long millis = SHORTEST_MILLIS + (long) (agent.random() * SHORTEST_MILLIS);
    Meetings.PART_AT.set(agent, agent.now() + millis);
    Meetings.PART_AT.set(other, agent.now() + millis);
    Mark.CONVERSATION.put(agent, Meetings.SPOT.get(agent), Meetings.SPOT.get(other), 0.75, millis);
    other.stir();
    return agent.now() + millis;
  }

  private Status part(Context agent) {
    Context other = agent.other(Meetings.PARTNER.get(agent));
    if (other != null) {
      Friends.talked(agent, other);
    }
    cancel(agent);
    return agent.succeedWithTimeLeft(0);
  }
}
