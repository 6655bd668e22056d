package dev.bestir.dialogue.internal.capability;

import dev.bestir.dialogue.Request;
import dev.bestir.dialogue.Topic;
import dev.bestir.dialogue.internal.text.PlainText;
import dev.bestir.fact.Key;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.ObjLongConsumer;

/** The contents of a {@link Topic}. Two topics are the same only if they are one object. */
public final class TopicSpec {
  /** The name by which every actor knows whoever is asking. */
  public static final String ASKER_NAME = "me";

  private final String noun;
  private final BiConsumer<Request, ObjLongConsumer<String>> source;

  public TopicSpec(String noun, BiConsumer<Request, ObjLongConsumer<String>> source) {
    this.noun = noun;
    this.source = source;
  }

  public String noun() {
    return noun;
  }

  public List<KnownName> knownTo(Request request) {
    Set<KnownName> known = new LinkedHashSet<>();
    source.accept(
        request,
        (name, value) -> {
          String plain = PlainText.cleanName(name);
          if (!plain.isEmpty() && value != Key.NONE) {
            known.add(new KnownName(plain, value));
          }
        });
    return List.copyOf(known);
  }
}
