package dev.bestir.dialogue.internal;

import dev.bestir.dialogue.internal.capability.CapabilityCooldowns;
import dev.bestir.dialogue.internal.game.MatchTable;
import dev.bestir.dialogue.internal.model.PromptBuilder;
import dev.bestir.dialogue.internal.state.ConversationTable;
import dev.bestir.dialogue.internal.state.ReviewSchedule;
import dev.bestir.dialogue.internal.state.WorkflowTable;
import dev.bestir.dialogue.internal.talk.TalkController;
import dev.bestir.domain.Domain;
import dev.bestir.domain.Posture;
import dev.bestir.domain.Rank;
import dev.bestir.domain.Vocabulary;
import dev.bestir.engine.Lens;
import dev.bestir.tree.Context;
import dev.bestir.tree.Trees;
import java.time.Duration;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Declares dialogue's cells and its one goal, whose names are saved, and passes the engine's calls
 * on through the {@link DialogueSlot}.
 */
public final class DialogueDomain implements Domain {
  @Override
  public String name() {
    return "dialogue";
  }

  @Override
  public void declare(Vocabulary words) {
    words.appliesToEveryArchetype();
    words.fields(PromptBuilder.PERSONA);
    words.cells(
        ConversationTable.ROWS,
        ConversationTable.HISTORY,
        TalkController.HOLD,
        TalkController.INTERRUPTED,
        WorkflowTable.ROW,
        WorkflowTable.STEPS,
        WorkflowTable.STEP_REPLY,
        ReviewSchedule.ENGAGED);
    words.cells(
        ReviewSchedule.ROWS,
        CapabilityCooldowns.ROWS,
        MatchTable.ROWS,
        MatchTable.POSITIONS,
        ActivityScheduler.CURSOR,
        ActivityScheduler.NEXT_ROUND);
    words
        .goal(TalkController.CONVERSE_GOAL)
        .byOrderOnly()
        .rank(Rank.ORDER)
        .posture(Posture.of("talking"))
        .runs(Trees.repeatForever(Trees.waitFor(Duration.ofHours(1))));
    words.provides(DialogueSlot.SERVICE, zone -> new DialogueSlot());
    words.contributes(Lens.SERVICE, new ConversationLens());
    words.everyTick("dialogue", ifConnected((hooks, zone) -> hooks.tick().run(zone)));
    words.onDetach(ifConnected((hooks, npc) -> hooks.interruptions().agentDetached(npc)));
    words.onRestore(ifConnected((hooks, zone) -> hooks.interruptions().snapshotRestored()));
  }

  private static Consumer<Context> ifConnected(BiConsumer<DialogueSlot.Hooks, Context> code) {
    return context -> {
      DialogueSlot.Hooks hooks = DialogueSlot.hooksOf(context);
      if (hooks != null) {
        code.accept(hooks, context);
      }
    };
  }

  private static final class ConversationLens implements Lens {
    @Override
    public List<Panel> panels(Context npc) {
      DialogueSlot.Hooks hooks = DialogueSlot.hooksOf(npc);
      return hooks == null ? List.of() : hooks.panels().of(npc);
    }
  }
}
