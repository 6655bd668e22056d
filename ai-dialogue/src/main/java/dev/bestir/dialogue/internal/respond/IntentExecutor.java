package dev.bestir.dialogue.internal.respond;

import dev.bestir.dialogue.internal.capability.RequestStep;
import dev.bestir.dialogue.internal.capability.RequestValidator;
import dev.bestir.dialogue.internal.parse.Intent;
import dev.bestir.dialogue.internal.support.NpcLookup;
import dev.bestir.dialogue.internal.support.RefusalException;
import dev.bestir.dialogue.internal.talk.NpcSpeech;
import dev.bestir.dialogue.internal.talk.SpeakingStyle;
import dev.bestir.dialogue.internal.workflow.WorkflowRunner;
import dev.bestir.engine.Agent;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Carries out what the model or the parser made of a line. */
public final class IntentExecutor {
  private final RequestValidator validator;
  private final WorkflowRunner workflows;
  private final NpcLookup npcs;
  private final NpcSpeech speech;

  public IntentExecutor(
      RequestValidator validator, WorkflowRunner workflows, NpcLookup npcs, NpcSpeech speech) {
    this.validator = validator;
    this.workflows = workflows;
    this.npcs = npcs;
    this.speech = speech;
  }

  /**
   * Starts the steps, and only then says the lines, so that nothing is promised that was refused.
   */
  void carryOut(Agent npc, long player, Intent intent, String hint) throws RefusalException {
    List<RequestStep> steps = validator.check(intent.steps(), npc.entity(), player, hint);
    String agreeing = SpeakingStyle.of(npcs.contextOf(npc)).agreeing();
    List<String> results = new ArrayList<>();
    boolean underWay = workflows.start(npc, player, steps, intent.seconds(), results);
    List<String> lines = underWay && intent.lines().isEmpty() ? List.of(agreeing) : intent.lines();
    Stream.concat(lines.stream(), results.stream())
        .forEach(line -> speech.tell(npc.entity(), player, line));
  }
}
