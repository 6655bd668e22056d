package dev.bestir.dialogue;

import dev.bestir.dialogue.internal.capability.TopicSpec;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.bestir.domain.Memory;
import dev.bestir.tree.Context;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ObjLongConsumer;

/**
 * A kind of thing that can be named in speech, such as places or goods, and which of them an actor
 * knows. Only these reach a prompt, and only these can be a request's target. Immutable.
 */
public final class Topic {
  final TopicSpec spec;

  private Topic(String noun, BiConsumer<Request, ObjLongConsumer<String>> source) {
    this.spec = new TopicSpec(PlainText.clean(noun), source);
  }

  /**
   * Returns a topic whose things the code lists.
   *
   * @param noun what one is called, as in "Which place?"
   * @param source gives each name that the request's actor knows, with its value, and changes
   *     nothing. A thing may have several names.
   */
  public static Topic of(String noun, BiConsumer<Request, ObjLongConsumer<String>> source) {
    return new Topic(noun, source);
  }

  /** Returns a topic that everyone knows, where each name's value is its position, from 0. */
  public static Topic ofNames(String noun, String... names) {
    List<String> kept = List.of(names);
    return of(
        noun,
        (request, known) -> {
          for (int i = 0; i < kept.size(); i++) {
            known.accept(kept.get(i), i);
          }
        });
  }

  /**
   * Returns the entities that the actor remembers, by {@linkplain DialogueHost#nameOf the host's
   * names}, and the asker, who is also "me".
   */
  public static Topic ofRemembered(String noun, Memory... kinds) {
    List<Memory> kept = List.of(kinds);
    return of(
        noun,
        (request, known) -> {
          known.accept(TopicSpec.ASKER_NAME, request.asker());
          known.accept(request.nameOf(request.asker()), request.asker());
          Context actor = request.context();
          for (Memory kind : kept) {
            int count = request.agent() != null && actor.has(kind.cell()) ? kind.count(actor) : 0;
            for (int i = 0; i < count; i++) {
              known.accept(request.nameOf(kind.subject(actor, i)), kind.subject(actor, i));
            }
          }
        });
  }

  @Override
  public String toString() {
    return spec.noun();
  }
}
