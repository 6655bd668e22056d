package dev.bestir.dialogue.internal.talk;

import dev.bestir.dialogue.NpcEvent;
import dev.bestir.domain.Trait;
import dev.bestir.tree.Context;

/**
 * An NPC's stock lines, and the tone that the model is asked for. It is worked out from the NPC's
 * traits, so it isn't saved.
 */
public enum SpeakingStyle {
  BLUNT(
      "You are blunt. Use short, plain words, and at most 8 a line. You agree or refuse at once.",
      "What?",
      "Fine.",
      "Make sense. Or ask for help.",
      "Stopped.",
      "Done."),
  WARY(
      "You are wary and formal. Use about 12 words a line. You promise nothing, and ask back when in doubt.",
      "Good day. What is it?",
      "I will try, but I promise nothing.",
      "I am not sure what you mean. You might ask what I can do.",
      "Very well, I have stopped.",
      "I believe that is done."),
  WARM(
      "You are warm and talkative. Use friendly words, up to 20 a line. You are quick to say yes.",
      "Hello there, how good to see you!",
      "Of course, I'd be glad to!",
      "Sorry, I didn't follow that! Ask me what I can do, and I'll tell you.",
      "Right you are, I've stopped!",
      "There, that's all done!"),
  PLAIN(
      "You are matter-of-fact. Use everyday words, about 10 a line. You agree to what is reasonable.",
      "Hello.",
      "All right.",
      "I don't follow. Ask what I can do.",
      "I've stopped.",
      "That's done.");

  private static final double STRONG_TRAIT = 0.55;

  private final String modelInstruction;
  private final String greeting;
  private final String agreeing;
  private final String puzzled;
  private final String stopped;
  private final String finished;

  SpeakingStyle(
      String modelInstruction,
      String greeting,
      String agreeing,
      String puzzled,
      String stopped,
      String finished) {
    this.modelInstruction = modelInstruction;
    this.greeting = greeting;
    this.agreeing = agreeing;
    this.puzzled = puzzled;
    this.stopped = stopped;
    this.finished = finished;
  }

  /** The strongest of three traits decides, if it stands out. */
  public static SpeakingStyle of(Context npc) {
    double aggression = Trait.AGGRESSION.of(npc);
    double caution = Trait.CAUTION.of(npc);
    double sociability = Trait.SOCIABILITY.of(npc);
    if (Math.max(aggression, Math.max(caution, sociability)) < STRONG_TRAIT) {
      return PLAIN;
    }
    if (sociability >= aggression && sociability >= caution) {
      return WARM;
    }
    return caution >= aggression ? WARY : BLUNT;
  }

  /**
   * Returns what the model is told about its vocabulary, its sentences and its readiness to commit.
   */
  public String modelInstruction() {
    return modelInstruction;
  }

  public String greeting() {
    return greeting;
  }

  public String agreeing() {
    return agreeing;
  }

  public String puzzled() {
    return puzzled;
  }

  public String stopped() {
    return stopped;
  }

  public String finished() {
    return finished;
  }

  /** Returns the refusal behind a word or two in this style. A question back stays as it is. */
  public String refusing(String reason) {
    return reason.endsWith("?")
        ? reason
        : pick("No. ", "I think not. ", "Oh, I'm sorry! ", "") + reason;
  }

  /** Takes a line in quotes that the NPC would understand. */
  public String puzzled(String suggestion) {
    return pick(
            "Make sense. Try %s",
            "I am not sure what you mean. You might say %s",
            "Sorry, I didn't follow that! You could try %s",
            "I don't follow. Try %s")
        .formatted(suggestion);
  }

  /** Returns the reply to a statement that asks for nothing. */
  public String noting() {
    return pick("If you say so.", "So you say.", "Is that so? Well, well!", "I see.");
  }

  /** Returns the reply to being told not to do what it wasn't doing. */
  public String refraining() {
    return pick(
        "Wasn't going to.", "Then I shall not.", "Then I won't, never fear!", "Then I won't.");
  }

  public String reactionTo(NpcEvent.Kind event) {
    return switch (event) {
      case GIFT ->
          pick(
              "I'll take it.",
              "Thank you. I hope nothing is owed.",
              "For me? How kind of you!",
              "Thank you.");
      case DEATH ->
          pick(
              "Someone will pay.",
              "I feared it would come to this.",
              "Oh no. That's dreadful.",
              "That's sad news.");
      case ARRIVAL -> greeting;
      case OTHER ->
          pick("Hm.", "I don't know what to make of that.", "Well, fancy that!", "Well, now.");
    };
  }

  String pick(String blunt, String wary, String warm, String plain) {
    return switch (this) {
      case BLUNT -> blunt;
      case WARY -> wary;
      case WARM -> warm;
      case PLAIN -> plain;
    };
  }
}
