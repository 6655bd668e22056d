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

  /** A pattern for the verbs that report what somebody said. */
  public static final String REPORTING =
      "(?:said|says|asked|shouted|yelled|cried|screamed|whispered|reads|wrote|(?:told|tells)(?: \\w+)?)";

  /** Words that may open a clause, and don't change its mood. */
  private static final String OPENERS =
      "(?:(?:please|kindly|just|now|then|first|next|also|and|so|but|ok|okay|alright|right|well|oh|um"
          + "|hey(?: you)?|hi|hello|yo|oi|yes|yeah|sure|actually|quickly|quick|hurry(?: up)?"
          + "|thanks|thank you"
          + "|sorry|excuse me|friend|buddy|mate|pal|sir|madam|dude|man|bro|lady|finally|afterwards"
          + "|after that|instead|look|listen(?: up| here)?|gday|hiya|heya|howdy|ey|nah|oops"
          + "|psst|deal|cheers|ta|go on|yep|aye|no(?= (?:just|please|wait|stop) )|hm+|ah|god|jeez"
          + "|simply|still|possibly|maybe|perhaps|really|come on|good|great|cool|fine) )*";

  private static final String ASKING =
      "(?:(?:can|could|would|will) you"
          + "(?: not mind| mind| be able to| be (?:so )?(?:kind|good) (?:as|enough) to)?"
          + "|(?:do )?you mind|(?:do you )?(?:think|reckon) you (?:can|could)"
          + "|(?:i|we) (?:\\w+ly )?(?:want|need|would like|would love|order|command"
          + "|am asking|am telling|told) you to"
          + "|(?:any chance|any way|whether) you (?:can|could|would)|(?:can|could) i (?:ask|get) you to"
          + "|you (?:should|must|need to|have to|had better|would better|better|ought to|got to)"
          + "|please|let us) ";

  /** These ask for the deed in spite of their "why" or their "not". */
  private static final String URGING =
      "(?:why do not you|why not|how about(?: you| we)?|what about|do not forget to|remember to"
          + "|make sure (?:to|you)|be sure to|will not you|i said|mind|help me"
          + "|(?:first|now|then|next) you) ";

  private static final String HELPERS =
      "(?:(?:go|come|run|do|go ahead|go off|go out|try to|try|start|keep on|keep|continue|carry on) )*";

  private static final Pattern REQUEST =
      Pattern.compile(OPENERS + "(?:(?:" + ASKING + "|" + URGING + ")" + OPENERS + ")?" + HELPERS);

  /** A request that follows a statement with no comma, as in "I'm cold so bring me logs". */
  private static final Pattern LATE_REQUEST =
      Pattern.compile(
          "(?:.* (?:"
              + ASKING
              + "|so )|"
              + OPENERS
              + "(?:i am|we are|you are|you look|it is)(?: getting)? (?:(?:so|very|really|too) )?"
              + "(?:cold|freezing|hungry|starving|starved|lost|tired|exhausted|bored|broke|late"
              + "|dark|raining|busy|scared|new|done|ready|back"
              + "|(?:out of|low on) \\w+)(?: here| out| now)? )"
              + "(?:(?:please|just) )?(?:go )?");

  private static final Pattern WHOLE_STATEMENT =
      Pattern.compile(
          "(?:\\w+ ){1,4}(?:is|am|are|have|has|got) (?:\\w+ ){0,3}"
              + "(?:\\w{2,}ing(?<!thing|going)|again|here|out|now|today|tonight|late|cold|empty"
              + "|low|dead|hungry|tired|lost|over|fine|done|busy|enough|creepy|weird|drunk"
              + "|alone) (?:go )?");

  private static final Pattern POLITE = Pattern.compile("\\b" + ASKING);
  private static final Pattern TAKES_ING =
      Pattern.compile(
          "\\b(?:keep|on|continue|start|try|mind|about) (?:please |just |maybe |quickly )?$");
  private static final Pattern NEGATION =
      Pattern.compile("\\b(?:not|never|no (?:need|longer|more|point))\\b");
  private static final Pattern STOPPING = Pattern.compile("\\b(?:stop|quit|cease) $");

  /** The negations that forbid, though they have a subject. "I don't follow" isn't one. */
  private static final Pattern FORBIDDING =
      Pattern.compile(
          "\\b(?:you (?:\\w+ly )?(?:(?:need|should|must|may|are|can|had better) not"
              + "|do not (?:\\w+ly )?(?:have|need)|no longer|need no)"
              + "|no (?:need|point|longer)|not (?:want|need|like|wish|ask)"
              + "|(?:you|rather you) (?:to |did |do )?not (?:to )?$(?<!^you do not |^you did not ))");

  private static final Pattern HAS_SUBJECT =
      Pattern.compile("\\b(?:does|did|is|was|has|will|would|could|can) not\\b");
  private static final Pattern QUOTING =
      Pattern.compile(
          "\\b(?:said|says|tells|told|yell\\w*|shout\\w*|bade|imagine|suppose|if|when)\\b");
  private static final Pattern REPORTED =
      Pattern.compile(
          "\\b(?:said|says?|asks?|asked|told|tell|think|thought|who|what|when|where|why"
              + "|how|which|whether)\\b");
  private static final Pattern QUESTION =
      Pattern.compile(
          OPENERS
              + "(?:who|what|when|where|why|how|which|whether|whose|whom"
              + "|(?:do|does|did|is|are|am|was|were|has|have|can|could|may|will|would|shall"
              + "|should)(?! not (?!you))) .*");
  private static final Pattern STATEMENT =
      Pattern.compile(
          OPENERS
              + "(?:i|we|he|she|they|it|my|his|her|their|our|your|the|that|this|there"
              + "|you(?= \\w)|some(?:one|body|times)|every(?:one|body)|nobody|people) .*");
  private static final Pattern INVITATION =
      Pattern.compile(
          OPENERS
              + "(?:(?:do you |you )?(?:want|care) to|would you like to|(?:can|could|shall) we"
              + "|you (?:can|could|may)|(?:it is )?time to) ");
  private static final Pattern SPEAKER =
      Pattern.compile(OPENERS + "(?:i|we) (?:really |just |still )?");
  private static final Pattern EXCLAMATION =
      Pattern.compile(
          OPENERS
              + "(?:what an?|such an?|how (?:\\w+ful|lovely|nice|odd|kind|strange|funny|sad)) ");

  /** A subject and its verb, or a verb whose "I" or "it" is left out. */
  private static final Pattern TELLING =
      Pattern.compile(
          "(?:\\w+ ){1,4}(?:is|are|was|were|am|has|looks|seems|smells|feels) "
              + "|"
              + OPENERS
              + "(?:love|loving|hate|hope|glad|looks|seems|sounds|smells|feels|been|can not|nice"
              + "|lovely|beautiful|pretty) ");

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
        || ((LATE_REQUEST.matcher(before).matches() || isRunOn(clause, verb, before))
            && !REPORTED.matcher(before).find()
            && !isNegated(before))) {
      return ORDER;
    }
    if (isNegated(before)) {
      return forbids(before, word) ? NEGATED : REMARK;
    }
    if (INVITATION.matcher(before).matches()) {
      return UNCLEAR;
    }
    return QUESTION.matcher(before).matches()
            || STATEMENT.matcher(before).matches()
            || QUOTING.matcher(before).find()
            || before.endsWith("to ")
        ? REMARK
        : UNCLEAR;
  }

  /** In "the fire is dying get me logs", what comes before the verb can't be its subject. */
  private static boolean isRunOn(List<String> clause, int verb, String before) {
    String next = NumberWords.at(clause, verb + 1);
    return (next.matches("me|us|yourself|away|off|home|lost|it")
            || NumberWords.digitsOf(next) != null
            || clause.get(verb).equals("stop"))
        && WHOLE_STATEMENT.matcher(before).matches()
        && !QUESTION.matcher(before).matches();
  }

  private static boolean forbids(String before, String verb) {
    if (STOPPING.matcher(before).find() || QUOTING.matcher(before).find()) {
      return false;
    }
    return POLITE.matcher(before).find()
        || (!QUESTION.matcher(before).matches()
            && (WISHES.contains(verb)
                || FORBIDDING.matcher(before).find()
                || !(STATEMENT.matcher(before).matches() || HAS_SUBJECT.matcher(before).find())));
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

  /** Returns whether the words tell something, though they don't start with a pronoun. */
  public static boolean isRemark(List<String> words) {
    String text = spaced(words);
    return EXCLAMATION.matcher(text).lookingAt()
        || (!isQuestion(words) && !asksOutright(words) && TELLING.matcher(text).lookingAt());
  }

  private static boolean isNegated(String words) {
    return NEGATION.matcher(words).find();
  }

  private static String spaced(List<String> tokens) {
    return tokens.isEmpty() ? "" : String.join(" ", tokens) + " ";
  }
}
