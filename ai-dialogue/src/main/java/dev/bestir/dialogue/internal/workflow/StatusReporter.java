package dev.bestir.dialogue.internal.workflow;

import dev.bestir.dialogue.DialogueHost;
import dev.bestir.dialogue.internal.capability.RequestStep;
import dev.bestir.dialogue.internal.capability.TopicSpec;
import dev.bestir.dialogue.internal.parse.StepsJson;
import dev.bestir.dialogue.internal.state.WorkflowTable;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.talk.TalkController;
import dev.bestir.dialogue.internal.text.Phrasing;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.bestir.engine.Agent;
import dev.bestir.tree.Context;

/** Answers "what are you doing?" from the NPC's workflow or, if it has none, from its goal. */
public final class StatusReporter {
  private final NpcLookup npcs;
  private final DialogueHost host;
  private final TalkController talks;

  public StatusReporter(NpcLookup npcs, DialogueHost host, TalkController talks) {
    this.npcs = npcs;
    this.host = host;
    this.talks = talks;
  }

  public String describe(Agent npc) {
    return WorkflowTable.has(npcs.contextOf(npc)) ? describeWorkflow(npc) : talks.describeGoal(npc);
  }

  public String describeWorkflow(Agent npc) {
    Context context = npcs.contextOf(npc);
    String asker = PlainText.cleanName(host.nameOf(WorkflowTable.asker(context)));
    String because =
        asker.isEmpty() ? ", because I was asked to." : ", because " + asker + " asked me to.";
    if (WorkflowTable.order(context) == 0) {
      return "I'm keeping at something" + because;
    }
    if (!WorkflowTable.stepReply(context).isEmpty()) {
      return WorkflowTable.stepReply(context).replaceFirst("[.!]+$", "") + because;
    }
    try {
      RequestStep.Call call =
          new CompiledWorkflow(StepsJson.read(WorkflowTable.stepsJson(context)))
              .instructions
              .get(WorkflowTable.next(context) - 1)
              .call();
      String arguments =
          call.arguments().isEmpty()
              ? ""
              : " ("
                  + String.join(
                      ", ",
                      call.arguments().values().stream()
                          .map(
                              name ->
                                  name.equals(TopicSpec.ASKER_NAME) && !asker.isEmpty()
                                      ? asker
                                      : name)
                          .toList())
                  + ")";
      return (asker.isEmpty() ? "I was asked to " : asker + " asked me to ")
          + Phrasing.spoken(call.name())
          + arguments
          + ", so I'm doing that.";
    } catch (RefusalException unreadable) {
      return "I'm on an errand" + because;
    }
  }
}
