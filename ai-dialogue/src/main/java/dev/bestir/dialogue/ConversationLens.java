package dev.bestir.dialogue;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Lens;
import dev.bestir.tree.Context;
import java.util.ArrayList;
import java.util.List;

/** Shows an inspector an NPC's conversations and its job. */
final class ConversationLens implements Lens {
  @Override
  public List<Panel> panels(Context npc) {
    DialogueWiring desk = DialogueDomain.desk(npc);
    List<Panel> panels = new ArrayList<>();
    if (desk == null) {
      return panels;
    }
    for (long partner : ConversationTable.all(npc)) {
      String name = PlainText.name(desk.host.nameOf(partner));
      String title = ConversationTable.isTalking(npc, partner) ? "Talking with " : "Talked with ";
      panels.add(
          new Panel(
              title + (name.isEmpty() ? "#" + partner : name),
              ConversationTable.history(npc, partner)));
    }
    Agent agent = desk.engine.agent(npc.entity());
    if (agent != null && WorkflowRunner.has(npc)) {
      panels.add(
          new Panel("Request", List.of(desk.jobs.describe(agent), WorkflowRunner.STEPS.get(npc))));
    }
    return panels;
  }
}
