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
    Desk desk = DialogueDomain.desk(npc);
    List<Panel> panels = new ArrayList<>();
    if (desk == null) {
      return panels;
    }
    for (long partner : Partners.all(npc)) {
      String name = Text.name(desk.host.nameOf(partner));
      String title = Partners.isTalking(npc, partner) ? "Talking with " : "Talked with ";
      panels.add(
          new Panel(
              title + (name.isEmpty() ? "#" + partner : name), Partners.history(npc, partner)));
    }
    Agent agent = desk.engine.agent(npc.entity());
    if (agent != null && Jobs.has(npc)) {
      panels.add(new Panel("Request", List.of(desk.jobs.describe(agent), Jobs.STEPS.get(npc))));
    }
    return panels;
  }
}
