package dev.bestir.dialogue.internal.talk;

import dev.bestir.dialogue.internal.text.ChatAbbreviations;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kinds of small talk that the rules know, with a reply in each {@link SpeakingStyle}. */
public enum SmallTalkKind {
  FAREWELL(
      ".*\\b(?:bye|goodbye|byebye|farewell|cya|gtg|g2g"
          + "|(?<!not |to |barely |hardly |can )see you(?! (?:are|have))|good ?night"
          + "|fare (?:you )?well|godspeed|adieu|cheerio|toodles|ttyl|laters|nighty? night|gn"
          + "|peace out|safe travels|until (?:next time|we meet)|sleep well|take care"
          + "|so long|catch you later"
          + "|(?:got to|have to|must) (?:go|run|be going)$|i am (?:off|leaving)$"
          + "|have a (?:good|nice|great) \\w+)\\b.*|later",
      "Bye.",
      "Mind how you go.",
      "Goodbye, and come again soon!",
      "Goodbye."),
  THANKS(
      ".*\\b(?:thanks?|thx|thanx|ty|tysm|cheers|ta|much obliged|appreciated?|gramercy"
          + "|grateful|gratitude|thanku|thankyou|tyvm|thnx|thnks|tnx|bless you|in your debt"
          + "|i owe you|lifesaver)\\b.*",
      "Right.",
      "It was nothing.",
      "Any time at all!",
      "You're welcome."),
  INSULT(
      ".*\\b(?:idiot|stupid|dumb|useless|moron|ugly|fool|loser|noob|jerk|hate you"
          + "|you (?:suck|stink|smell)|(?:fuck|screw|damn) you)\\b.*",
      "Say that again. I dare you.",
      "I shall remember that.",
      "Oh! That's not very kind.",
      "There's no call for that."),
  COMPLIMENT(
      ".*\\b(?:(?:you are|your|you look) (?:\\w+ )?"
          + "(?:kind|nice|great|best|awesome|amazing|lovely|helpful|pretty|beautiful"
          + "|handsome|cool|smart|clever|sweet|good|wonderful|star|legend|gem|angel|treasure"
          + "|funny|wise)"
          + "|well done|(?:good|great|nice) (?:job|work)"
          + "|(?:i like|love) (?:you|your|this|the)|way to go"
          + "|good (?:girl|lass|on you|for you|stuff|going)|you (?:legend|beauty|star)"
          + "|legend|top notch|bravo|gg|you rock|nice one"
          + "|(?:nice|lovely|cool|pretty|cute) "
          + "(?:hat|boots|dress|shawl|hair|outfit|coat|apron))\\b.*",
      "I know.",
      "That is kind, if you mean it.",
      "Oh, you've made my day!",
      "That's kind of you."),
  INTRODUCTION(
      ".*\\b(?:my name(?:s| is)|call me|i am called|the names"
          + "|(?:nice|pleased|good|glad|lovely|great|pleasure|happy|delighted) (?:to )?"
          + "(?:meet|see|meeting|seeing) you|your acquaintance|i am new)\\b.*",
      "Noted.",
      "We shall see how we get on.",
      "It's lovely to meet you!",
      "Good to meet you."),
  APOLOGY(
      "(?:\\w+ ){0,4}(?:sorry|sry|soz|srry|apologi[sz]e|apologies"
          + "|my (?:bad|mistake|fault)|forgive|pardon|forgiveness|w?h?oops\\w*|no offen[cs]e"
          + "|did not mean)\\b.*",
      "Forget it.",
      "Very well. We'll say no more.",
      "Oh, don't give it a thought!",
      "No harm done."),
  WEATHER(
      ".*\\b(?:weather|(?:nice|lovely|beautiful|fine|cold) "
          + "(?:day|morning|evening|night)|rain|raining|rainy|snow|snowing|sunny|sunshine"
          + "|chilly|freezing|nippy|windy|foggy|cloudy|clouds|stormy?|drizzle|breeze"
          + "|scorching|brr|(?:cold|hot|warm) (?:today|out|one))\\b.*",
      "It's weather.",
      "It may turn yet.",
      "I take it as it comes, and gladly!",
      "We take it as it comes."),
  HOW_ARE_YOU(
      ".*\\b(?:how are (?:you|things)|how is (?:it going|life)|how do you do"
          + "|what is up|sup|wassup)\\b.*",
      "Alive.",
      "Well enough, for now.",
      "All the better for seeing you!",
      "Well enough."),
  GREETING(
      "(?:\\w+ ){0,3}(?:hello|helo|hullo|hallo|ello|hi|hii|hai|hiya|hey|heyy|heya|heyo"
          + "|howdy|yo|oi|hail|ahoy|greetings|salutations|hola|gday|gm|well met|excuse me"
          + "|good day|morning|morrow|morn|evening|eve|afternoon|long time no see"
          + "|there you are)(?: \\w+){0,4}",
      "Well?",
      "I am listening.",
      "Hello again! What can I do for you?",
      "I'm listening."),
  LAUGHTER(
      "(?:lol\\w*|lmf?ao|rofl|kek|xd|heh|hah|ahah\\w*|bahah\\w*|good one"
          + "|(?:ha|he){2,}h?|ha)(?: \\w+){0,2}",
      "Funny.",
      "I fail to see the joke.",
      "Ha! You're good company.",
      "Ha."),
  ACKNOWLEDGEMENT(
      "(?:(?:ok|okay|k|yes|yeah|yep|no|nope|nah|sure|right|alright|fine|cool|nice|good"
          + "|great|wow|oh|ah|hm+|i see|got it|interesting|perfect|awesome|sweet|neat|lovely"
          + "|splendid|excellent|brilliant|indeed|aye|true|gotcha|understood|noted"
          + "|fair enough|makes sense|sounds|very|well|all|then|whoa|yay|np|problem|worries"
          + "|whatever|huh|meh|oof|phew|brb|afk)(?: |$))+(?:\\w+)?",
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
