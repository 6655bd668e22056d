package dev.bestir.dialogue.internal.text;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The grammatical mood of a verb, judged by the words before it in its clause. Only wordings that
 * are known to ask for something make an order, so an unforeseen one never sets an NPC off.
 */
public enum VerbMood {
  /** "Go", "could you go", "I need you to go". */
  ORDER,
  /** "Don't go", "no need to go". */
  NEGATED,
  /** A statement or a question about the deed: "I will go", "why did you go". */
  REMARK,
  /** "You go", "want to go". */
  UNCLEAR;

  /** Words that may open a clause, and don't change its mood. */
  private static final String OPENERS =
      "(?:(?:please|kindly|just|now|then|first|next|also|and|so|but|ok|okay|alright|right|well|oh|um"
          + "|hey(?: you)?|hi|hello|yo|oi|yes|yeah|sure|actually|quickly|quick|hurry(?: up)?|thanks|thank you"
          + "|sorry|excuse me|friend|buddy|mate|pal|sir|madam|dude|man|bro|lady|finally|afterwards"
          + "|after that|instead|maybe|perhaps|possibly|really|come on|good|great|cool|fine) )*";

  private static final String ASKING =
      "(?:(?:can|could|would|will) you(?: not mind| mind| be able to| be (?:so )?(?:kind|good) (?:as|enough) to)?"
          + "|do you (?:mind|think you (?:can|could))"
          + "|(?:i|we) (?:\\w+ly )?(?:want|need|would like|would love|order|command|am asking|am telling|told) you to"
          + "|(?:any chance|any way|whether) you (?:can|could|would)|(?:can|could) i (?:ask|get) you to"
          + "|you (?:should|must|need to|have to|had better|would better|better|ought to|got to)"
          + "|please|let us) ";

  /** These ask for the deed in spite of their "why" or their "not". */
  private static final String URGING =
      "(?:why do not you|why not|how about(?: you| we)?|what about|do not forget to|remember to"
          + "|make sure (?:to|you)|be sure to|will not you|i said|mind|help me) ";

  private static final String HELPERS =
      "(?:(?:go|come|run|do|go ahead|try to|try|start|keep on|keep|continue|carry on) )*";

  private static final Pattern REQUEST =
      Pattern.compile(OPENERS + "(?:(?:" + ASKING + "|" + URGING + ")" + OPENERS + ")?" + HELPERS);

  /** A request that follows a statement with no comma, as in "I'm cold so bring me logs". */
  private static final Pattern LATE_REQUEST =
      Pattern.compile(
          "(?:.* (?:"
              + ASKING
              + "|so )|"
              + OPENERS
              + "i am (?:so |very |really )?(?:cold|freezing|hungry|starving|lost|tired|bored) )"
              + "(?:(?:please|just) )?(?:go )?");

  private static final Pattern POLITE = Pattern.compile("\\b" + ASKING);
  private static final Pattern TAKES_ING =
      Pattern.compile("\\b(?:keep|on|continue|start|try|mind|about) (?:please |just )?$");
  private static final Pattern NEGATION =
      Pattern.compile("\\b(?:not|never|no (?:need|longer|more|point))\\b");
  private static final Pattern STOPPING = Pattern.compile("\\b(?:stop|quit|cease) $");
  private static final Pattern REPORTED =
      Pattern.compile(
          "\\b(?:said|says?|asks?|asked|told|tell|think|thought|who|what|when|where|why|how|which|whether)\\b");
  private static final Pattern QUESTION =
      Pattern.compile(
          OPENERS
              + "(?:who|what|when|where|why|how|which|whether|whose"
              + "|(?:do|does|did|is|are|am|was|were|has|have|can|could|may|will|would|shall|should)(?! not (?!you))) .*");
  private static final Pattern STATEMENT =
      Pattern.compile(
          OPENERS
              + "(?:i|we|he|she|they|it|my|his|her|their|our|your|the|that|this|there"
              + "|you(?= \\w)|some(?:one|body|times)|every(?:one|body)|nobody|people) .*");
  private static final Pattern INVITATION =
      Pattern.compile(
          OPENERS
              + "(?:(?:do you |you )?(?:want|care) to|would you like to|(?:can|could|shall) we|you (?:can|could|may)|(?:it is )?time to) ");
  private static final Pattern SPEAKER =
      Pattern.compile(OPENERS + "(?:i|we) (?:really |just |still )?");
  private static final Set<String> WISHES = Tokenizer.setOf("need want");

  /**
   * Returns the mood of the verb at this index. The tokens have been through {@link
   * ChatAbbreviations}.
   */
  public static VerbMood of(List<String> clause, int verb) {
    String before = spaced(clause.subList(0, verb));
    String word = clause.get(verb);
    if (word.equals("i") && QUESTION.matcher(before).matches()) {
      // "Do I need bread?"
      return REMARK;
    }
    if (REQUEST.matcher(before).matches()
        || (WISHES.contains(word) && SPEAKER.matcher(before).matches())
        || (LATE_REQUEST.matcher(before).matches()
            && !REPORTED.matcher(before).find()
            && !isNegated(before))) {
      return ORDER;
    }
    if (isNegated(before)) {
      return STOPPING.matcher(before).find()
              || (QUESTION.matcher(before).matches() && !POLITE.matcher(before).find())
          ? REMARK
          : NEGATED;
    }
    if (INVITATION.matcher(before).matches()) {
      return UNCLEAR;
    }
    return QUESTION.matcher(before).matches()
            || STATEMENT.matcher(before).matches()
            || before.endsWith("to ")
        ? REMARK
        : UNCLEAR;
  }

  /** As {@link #of}, for a verb in "-ing", which asks for something only as in "keep going". */
  public static VerbMood ofParticiple(List<String> clause, int verb) {
    VerbMood mood = of(clause, verb);
    boolean asks = TAKES_ING.matcher(spaced(clause.subList(0, verb))).find();
    return mood == NEGATED || asks ? mood : REMARK;
  }

  /** Returns whether the clause has words such as "please" or "could you". */
  public static boolean asksOutright(List<String> clause) {
    return POLITE.matcher(spaced(clause)).find();
  }

  public static boolean isQuestion(List<String> clause) {
    return QUESTION.matcher(spaced(clause)).matches();
  }

  public static boolean isStatement(List<String> clause) {
    return STATEMENT.matcher(spaced(clause)).matches();
  }

  private static boolean isNegated(String words) {
    return NEGATION.matcher(words).find();
  }

  private static String spaced(List<String> tokens) {
    return tokens.isEmpty() ? "" : String.join(" ", tokens) + " ";
  }
}
