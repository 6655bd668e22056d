package dev.bestir.townsfolk.internal.social;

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
final class ConversationLeaf implements Leaf {
  static final Cell.OfBool RUNNING = Cell.ofBool("in_conversation").perAgent();

  private static final Reason CALLED_AWAY = Reason.of("the other was called away");
  private static final Reason NEVER_CAME = Reason.of("the other never came");
  private static final long MIN_TALK_MILLIS = 15_000;

  private final Walk walk = Walk.to(MeetingAgreement.SPOT::get).within(0.6);

  @Override
  public void start(Context agent) {
    RUNNING.set(agent, true);
  }

  @Override
  public Status tick(Context agent) {
    long partAt = MeetingAgreement.PART_AT.get(agent);
    if (partAt != Key.NONE && agent.now() >= partAt) {
      return finishTalk(agent);
    }
    Context other = MeetingAgreement.partner(agent);
    if (other == null) {
      cancel(agent);
      return agent.fail(CALLED_AWAY);
    }
    if (partAt == Key.NONE && agent.now() >= MeetingAgreement.MEET_BY.get(agent)) {
      if (MeetingAgreement.ARRIVED.get(agent)) {
        Relationships.shiftLiking(agent, other.entity(), -0.1);
      }
      cancel(agent);
      return agent.giveUp(NEVER_CAME);
    }
    if (!MeetingAgreement.ARRIVED.get(agent)) {
      Status walking = walk.tick(agent);
      if (walking != Status.SUCCESS) {
        if (walking == Status.FAILURE) {
          cancel(agent);
        }
        return walking;
      }
      MeetingAgreement.ARRIVED.set(agent, true);
    }
    if (partAt == Key.NONE && MeetingAgreement.ARRIVED.get(other)) {
      partAt = beginTalk(agent, other);
    }
    return agent.dozeUntil(partAt == Key.NONE ? MeetingAgreement.MEET_BY.get(agent) : partAt);
  }

  @Override
  public void cancel(Context agent) {
    walk.cancel(agent);
    part(agent);
  }

  static void part(Context agent) {
    RUNNING.set(agent, false);
    MeetingAgreement.end(agent);
  }

  @Override
  public List<Cell> cells() {
    return Stream.concat(Stream.of(RUNNING), walk.cells().stream()).toList();
  }

  private static long beginTalk(Context agent, Context other) {
    long millis = MIN_TALK_MILLIS + (long) (agent.random() * MIN_TALK_MILLIS);
    MeetingAgreement.PART_AT.set(agent, agent.now() + millis);
    MeetingAgreement.PART_AT.set(other, agent.now() + millis);
    Mark.CONVERSATION.put(
        agent, MeetingAgreement.SPOT.get(agent), MeetingAgreement.SPOT.get(other), 0.75, millis);
    other.stir();
    return agent.now() + millis;
  }

  private Status finishTalk(Context agent) {
    Context other = agent.other(MeetingAgreement.PARTNER.get(agent));
    if (other != null) {
      Relationships.recordTalk(agent, other);
    }
    cancel(agent);
    return agent.succeedWithTimeLeft(0);
  }
}
