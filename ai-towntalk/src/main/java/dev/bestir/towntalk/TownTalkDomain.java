package dev.bestir.towntalk;

import dev.bestir.dialogue.Capability;
import dev.bestir.dialogue.Dialogue;
import dev.bestir.dialogue.DialogueHost;
import dev.bestir.dialogue.Game;
import dev.bestir.dialogue.GoalWording;
import dev.bestir.dialogue.Outcome;
import dev.bestir.domain.Domain;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.townsfolk.town.Person;
import dev.bestir.townsfolk.town.TownDomain;
import dev.bestir.townsfolk.town.Towns;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Lets players talk to the residents of a {@link TownDomain}. Add it to the engine, which brings
 * {@link Dialogue#domain} too, and build a {@link Dialogue} with a {@link #host}. A player must be
 * {@linkplain Towns#identify identified} to ask for anything.
 *
 * <p>A player who asks a resident to {@code fetch} or {@code give} goods pays the shop's price.
 * Goods that no shop in that town deals in are free.
 */
public final class TownTalkDomain implements Domain {
  private static final Set<String> LEISURE = Set.of("Idle", "FindCompany", "HaveFun");

  /** Makes the domain. All instances are alike. */
  public TownTalkDomain() {}

  /** Returns "towntalk". */
  @Override
  public String name() {
    return "towntalk";
  }

  @Override
  public void declare(Vocabulary words) {
    words.appliesToEveryArchetype();
    words.uses(Dialogue.domain());
    ErrandActions.declare(words);
    NewsActivity.declare(words);
    words.contributes(GoalWording.SERVICE, ResidentAnswers::describeGoal);
    words.contributes(Game.SERVICE, Game.noughtsAndCrosses());
    Stream.of(GoodsRequests.all(), WalkRequests.all(), TownAnswers.all(), ResidentAnswers.all())
        .flatMap(List::stream)
        .forEach(
            capability ->
                words.contributes(
                    Capability.SERVICE, capability.offeredWhen(RequestContext::areKnown)));
  }

  /** Returns an amount of a good as a resident says it, such as "3 loaves". */
  public static String amount(int count, String good) {
    return TownWording.amount(count, good);
  }

  /** Returns whether a resident is walking ahead of a player, to show the way. */
  public static boolean isLeading(Agent resident) {
    return ErrandActions.LEAD.equals(resident.action());
  }

  /**
   * Returns a host that knows people by their names in the town, and takes a resident at leisure to
   * be free for an activity. It leaves the rest to yours.
   */
  public static DialogueHost host(Engine engine, DialogueHost yours) {
    return new DialogueHost() {
      @Override
      public void spoke(long speaker, long listener, String line) {
        yours.spoke(speaker, listener, line);
      }

      @Override
      public String nameOf(long entity) {
        Person person = Towns.of(engine.context()).personOf(entity);
        return person == null ? yours.nameOf(entity) : person.name();
      }

      @Override
      public boolean mayAsk(long asker, long actor, String capability) {
        return yours.mayAsk(asker, actor, capability);
      }

      @Override
      public String motive(Agent npc, String goal) {
        return yours.motive(npc, goal);
      }

      @Override
      public void used(
          long asker,
          long actor,
          String capability,
          Map<String, String> arguments,
          Outcome outcome) {
        yours.used(asker, actor, capability, arguments, outcome);
      }

      @Override
      public boolean isIdle(Agent npc) {
        String goal = npc.goal();
        return (goal != null && LEISURE.contains(goal) && !npc.hasOrder()) || yours.isIdle(npc);
      }
    };
  }
}
