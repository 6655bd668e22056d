package dev.bestir.dialogue.internal.talk;

import dev.bestir.dialogue.internal.text.ChatAbbreviations;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kinds of small talk that the rules know, with a reply in each {@link SpeakingStyle}. */
public enum SmallTalkKind {
  FAREWELL(
      ".*\\b(?:bye|goodbye|byebye|farewell|cya|gtg|g2g|see you(?! (?:are|have))|good ?night|take care|so long|catch you later"
          + "|(?:got to|have to|must) (?:go|run|be going)$|i am (?:off|leaving)$|have a (?:good|nice|great) \\w+)\\b.*|later",
      "Bye.",
      "Mind how you go.",
      "Goodbye, and come again soon!",
      "Goodbye."),
  THANKS(
      ".*\\b(?:thanks?|thx|thanx|ty|tysm|cheers|ta|much obliged|appreciated?)\\b.*",
      "Right.",
      "It was nothing.",
      "Any time at all!",
      "You're welcome."),
  INSULT(
      ".*\\b(?:idiot|stupid|dumb|useless|moron|ugly|fool|loser|noob|jerk|hate you|you (?:suck|stink|smell)|(?:fuck|screw|damn) you)\\b.*",
      "Say that again. I dare you.",
      "I shall remember that.",
      "Oh! That's not very kind.",
      "There's no call for that."),
  COMPLIMENT(
      ".*\\b(?:(?:you are|your|you look) (?:\\w+ )?(?:kind|nice|great|best|awesome|amazing|lovely|helpful|pretty|beautiful|handsome|cool|smart|clever|sweet)"
          + "|well done|(?:good|great|nice) (?:job|work)|i (?:like|love) (?:you|your|this))\\b.*",
      "I know.",
      "That is kind, if you mean it.",
      "Oh, you've made my day!",
      "That's kind of you."),
  INTRODUCTION(
      ".*\\b(?:my name(?:s| is)|call me|(?:nice|pleased|good|glad) to (?:meet|see) you|i am new)\\b.*",
      "Noted.",
      "We shall see how we get on.",
      "It's lovely to meet you!",
      "Good to meet you."),
  APOLOGY(
      "(?:\\w+ ){0,3}(?:sorry|apologi[sz]e|apologies|my bad|forgive me|oops)(?: \\w+){0,3}",
      "Forget it.",
      "Very well. We'll say no more.",
      "Oh, don't give it a thought!",
      "No harm done."),
  WEATHER(
      ".*\\b(?:weather|(?:nice|lovely|beautiful|fine|cold) (?:day|morning|evening|night)|raining|sunny|chilly)\\b.*",
      "It's weather.",
      "It may turn yet.",
      "I take it as it comes, and gladly!",
      "We take it as it comes."),
  HOW_ARE_YOU(
      ".*\\b(?:how are (?:you|things)|how is (?:it going|life)|how do you do|what is up|sup|wassup)\\b.*",
      "Alive.",
      "Well enough, for now.",
      "All the better for seeing you!",
      "Well enough."),
  GREETING(
      "(?:\\w+ )?(?:hello|hi|hiya|hey|heya|howdy|yo|oi|hail|ahoy|greetings|well met|excuse me|good day|morning|evening|afternoon)(?: \\w+){0,2}",
      "Well?",
      "I am listening.",
      "Hello again! What can I do for you?",
      "I'm listening."),
  LAUGHTER(
      "(?:lol|lmao|rofl|xd|(?:ha|he){2,}h?|ha)(?: \\w+){0,2}",
      "Funny.",
      "I fail to see the joke.",
      "Ha! You're good company.",
      "Ha."),
  ACKNOWLEDGEMENT(
      "(?:(?:ok|okay|k|yes|yeah|yep|no|nope|nah|sure|right|alright|fine|cool|nice|good|great|wow|oh|ah|hm+|i see|got it|interesting|perfect)(?: |$))+",
      "Right.",
      "Quite.",
      "Just so!",
      "All right, then.");

  private final Pattern words;
  private final String blunt;
  private final String wary;
  private final String warm;
  private final String plain;

  SmallTalkKind(String words, String blunt, String wary, String warm, String plain) {
    this.words = Pattern.compile(words);
    this.blunt = blunt;
    this.wary = wary;
    this.warm = warm;
    this.plain = plain;
  }

  /** Returns the first kind that the line is, or null. */
  public static @Nullable SmallTalkKind of(String line) {
    String text = ChatAbbreviations.plainWords(line);
    // "Nice to see you" is no farewell.
    return INTRODUCTION.words.matcher(text).matches()
        ? INTRODUCTION
        : Stream.of(values())
            .filter(kind -> kind.words.matcher(text).matches())
            .findFirst()
            .orElse(null);
  }

  public String reply(SpeakingStyle style) {
    return style.pick(blunt, wary, warm, plain);
  }
}
