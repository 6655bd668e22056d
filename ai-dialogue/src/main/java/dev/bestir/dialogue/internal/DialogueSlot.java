package dev.bestir.dialogue.internal;

import dev.bestir.dialogue.Dialogue;
import dev.bestir.dialogue.internal.respond.Interruptions;
import dev.bestir.engine.Engine;
import dev.bestir.tree.Context;
import dev.bestir.tree.Service;
import org.jspecify.annotations.Nullable;

/**
 * The service through which the stateless {@link DialogueDomain} finds its engine's dialogue. The
 * engine is built first, so the slot is empty until the dialogue is.
 */
public final class DialogueSlot {
  static final Service<DialogueSlot> SERVICE = Service.of(DialogueSlot.class);

  private @Nullable Hooks hooks;

  /** The only parts that the engine calls through the domain. */
  record Hooks(
      Dialogue dialogue,
      DialogueTick tick,
      Interruptions interruptions,
      ConversationPanels panels) {}

  public static DialogueSlot requireEmpty(Engine engine) {
    if (!engine.context().has(SERVICE)) {
      throw new IllegalStateException("Build the engine with .domain(Dialogue.domain())");
    }
    DialogueSlot slot = engine.context().service(SERVICE);
    if (slot.hooks != null) {
      throw new IllegalStateException("This engine has a dialogue already");
    }
    return slot;
  }

  public static @Nullable Dialogue dialogueOf(Context context) {
    Hooks hooks = context.has(SERVICE) ? hooksOf(context) : null;
    return hooks == null ? null : hooks.dialogue();
  }

  static @Nullable Hooks hooksOf(Context context) {
    return context.service(SERVICE).hooks;
  }

  void fill(Hooks connected) {
    hooks = connected;
  }
}
