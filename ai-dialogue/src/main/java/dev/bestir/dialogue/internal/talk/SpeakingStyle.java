package dev.bestir.dialogue.internal.talk;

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
      "Done.",
      "Bye."),
  WARY(
      "You are wary and formal. Use about 12 words a line. You promise nothing, and ask back when in doubt.",
      "Good day. What is it?",
      "I will try, but I promise nothing.",
      "I am not sure what you mean. You might ask what I can do.",
      "Very well, I have stopped.",
      "I believe that is done.",
      "Mind how you go."),
  WARM(
      "You are warm and talkative. Use friendly words, up to 20 a line. You are quick to say yes.",
      "Hello there, how good to see you!",
      "Of course, I'd be glad to!",
      "Sorry, I didn't follow that! Ask me what I can do, and I'll tell you.",
      "Right you are, I've stopped!",
      "There, that's all done!",
      "Goodbye, and come again soon!"),
  PLAIN(
      "You are matter-of-fact. Use everyday words, about 10 a line. You agree to what is reasonable.",
      "Hello.",
      "All right.",
      "I don't follow. Ask what I can do.",
      "I've stopped.",
      "That's done.",
      "Goodbye.");

  private static final double STRONG_TRAIT = 0.55;

  private final String modelInstruction;
  private final String greeting;
  private final String agreeing;
  private final String puzzled;
  private final String stopped;
  private final String finished;
  private final String farewell;

  SpeakingStyle(
      String modelInstruction,
      String greeting,
      String agreeing,
      String puzzled,
      String stopped,
      String finished,
      String farewell) {
    this.modelInstruction = modelInstruction;
    this.greeting = greeting;
    this.agreeing = agreeing;
    this.puzzled = puzzled;
    this.stopped = stopped;
    this.finished = finished;
    this.farewell = farewell;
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

  public String farewell() {
    return farewell;
  }
}
