package dev.bestir.dialogue.internal;

import dev.bestir.dialogue.DialogueHost;
import dev.bestir.dialogue.internal.state.ConversationTable;
import dev.bestir.dialogue.internal.state.WorkflowTable;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.bestir.dialogue.internal.workflow.StatusReporter;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Lens;
import dev.bestir.tree.Context;
import java.util.ArrayList;
import java.util.List;

/** Shows an inspector an NPC's conversations and its workflow. */
final class ConversationPanels {
  private final NpcLookup npcs;
  private final DialogueHost host;
  private final StatusReporter status;

  ConversationPanels(NpcLookup npcs, DialogueHost host, StatusReporter status) {
    this.npcs = npcs;
    this.host = host;
    this.status = status;
  }

  List<Lens.Panel> of(Context npc) {
    List<Lens.Panel> panels = new ArrayList<>();

    for (long partner : ConversationTable.partners(npc)) {
      String name = PlainText.cleanName(host.nameOf(partner));
      String title = ConversationTable.isTalking(npc, partner) ? "Talking with " : "Talked with ";
      panels.add(
          new Lens.Panel(
              title + (name.isEmpty() ? "#" + partner : name),
              ConversationTable.transcript(npc, partner)));
    }
    Agent agent = npcs.agent(npc.entity());
    if (agent != null && WorkflowTable.has(npc)) {
      panels.add(
          new Lens.Panel(
              "Request", List.of(status.describeWorkflow(agent), WorkflowTable.stepsJson(npc))));
    }
    return panels;
  }
}
