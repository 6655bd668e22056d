package dev.bestir.dialogue.internal.talk;

import dev.bestir.dialogue.DialogueHost;
import dev.bestir.dialogue.GoalWording;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.text.Phrasing;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.bestir.domain.Rank;
import dev.bestir.engine.Agent;
import java.util.List;
import java.util.Objects;

/** Tells an NPC's goal in the first person, and why it chose that. */
public final class GoalNarrator {
  private final NpcLookup npcs;
  private final DialogueHost host;
  private final List<GoalWording> wordings;

  public GoalNarrator(NpcLookup npcs, DialogueHost host, List<GoalWording> wordings) {
    this.npcs = npcs;
    this.host = host;
    this.wordings = wordings;
  }

  String describe(Agent npc, boolean past) {
    String goal = npc.goal();
    if (goal == null) {
      return past
          ? "I was doing nothing, because nothing needed doing."
          : "I'm doing nothing, because nothing needs doing.";
    }
    boolean ordered = npc.rank() == Rank.ORDER;
    String motive = ordered ? "" : PlainText.cleanName(host.motive(npc, goal));
    return (past ? "I was out to " : "I'm out to ")
        + aim(npc, goal)
        + ". That's because "
        + (ordered ? "I was told to" : why(npc))
        + (motive.isEmpty() ? "." : " (" + motive + ").");
  }

  /** Returns the recorded reason, in the first person. Wordings use "it" for the agent alone. */
  private static String why(Agent npc) {
    return PlainText.clean(npc.decision().reason())
        .replaceAll("\\bit is\\b", "I am")
        .replaceAll("\\bit has\\b", "I have")
        .replaceAll("\\bit (can|cannot|was)\\b", "I $1")
        .replaceAll("\\bits\\b", "my")
        .replaceAll("\\bit\\b", "me");
  }

  private String aim(Agent npc, String goal) {
    for (GoalWording wording : wordings) {
      String words = wording.describe(npcs.contextOf(npc), goal);
      if (!words.isEmpty()) {
        return words;
      }
    }
    String name = Phrasing.spoken(goal);
    String step = Phrasing.spoken(Objects.requireNonNullElse(npc.action(), goal));
    return step.equals(name) ? name : name + ": " + step;
  }
}
