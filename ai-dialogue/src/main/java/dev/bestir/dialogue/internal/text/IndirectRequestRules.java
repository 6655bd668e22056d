package dev.bestir.dialogue.internal.text;

import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Rewrites the roundabout ways of asking as "please ...", and those of wishing as "I want to ...".
 */
final class IndirectRequestRules {
  private static final Map<String, String> IRREGULAR =
      Map.ofEntries(
          Map.entry("brought", "bring"),
          Map.entry("bought", "buy"),
          Map.entry("sold", "sell"),
          Map.entry("went", "go"),
          Map.entry("gone", "go"),
          Map.entry("came", "come"),
          Map.entry("got", "get"),
          Map.entry("gave", "give"),
          Map.entry("given", "give"),
          Map.entry("took", "take"),
          Map.entry("taken", "take"),
          Map.entry("ate", "eat"),
          Map.entry("eaten", "eat"),
          Map.entry("had", "have"),
          Map.entry("left", "leave"),
          Map.entry("led", "lead"),
          Map.entry("ran", "run"),
          Map.entry("stood", "stand"),
          Map.entry("kept", "keep"),
          Map.entry("found", "find"),
          Map.entry("shown", "show"),
          Map.entry("made", "make"),
          Map.entry("stuck", "stick"),
          Map.entry("did", "do"),
          Map.entry("been", "go"));

  private static final Pattern REGULAR = Pattern.compile("(\\w*[aeiouy]\\w*?)(?:ied|(?<!e)ed|ing)");
  private static final Pattern DOUBLED = Pattern.compile(".*([bgmnpt])\\1");

  /** A word that doesn't turn round the pleasure after it, as "hardly" would. */
  private static final String WORD = "(?:(?!not |never |no |hardly |scarcely |less |have )\\w+ )";

  private static final String NO_SUBJECT = "(?! (?:i|we|it|the|they|do you|you(?! can| may))\\b)";

  private static final String PLEASED =
      "(?:(?:i|we) (?:would|should|will) "
          + WORD
          + "{0,4}?(?:appreciate|love|like|prefer|grateful|obliged|glad|happy|thankful)(?: it)?"
          + "|(?:it|that) (?:would|might|will) "
          + WORD
          + "{0,3}?(?:best|better|great|ace|handy|useful|sweet|amazing|brilliant|fantastic"
          + "|perfect|good idea|lot|lovely|nice|good|wonderful|helpful|kind|wise|grand|help"
          + "|awesome|cool)(?: \\w+){0,3}?"
          + "|(?:would|do) you mind|would it (?:be (?:ok|okay|alright|possible)|trouble you))";

  private static final String PAST =
      "(\\w{2,}ed|" + String.join("|", new TreeSet<>(IRREGULAR.keySet())) + ")";

  static final List<RewriteRule> REWRITES =
      List.of(
          RewriteRule.of(
              "<<i (?:think|reckon|suppose|guess|believe|feel)(?: that)?"
                  + "(?= (?:it|you|i|we|this|that) )",
              ""),
          // "If you had come" regrets, and doesn't ask.
          RewriteRule.of(
              "<<"
                  + PLEASED
                  + " if you (?!had (?!a |some )|have |were (?!to ))"
                  + "(?:could |would |might |were to )?(?:just |please )?(\\w+)",
              match -> "please " + plain(match.group(1))),
          RewriteRule.of(
              "<<(?:i would (?:rather|prefer)(?: that)?|it is (?:high |about )?time(?: that)?"
                  + "|time) you (?:just )?(\\w+)",
              match -> "please " + plain(match.group(1))),
          RewriteRule.of(
              "<<(?:i (?:was |am )?(?:just )?(?:wonder|wondered|wondering|hoping"
                  + "|hope(?= you (?:could|might)))(?: if| whether| that)?"
                  + "|i do not suppose|(?:is there )?any (?:chance|way)(?: that)?"
                  + "|(?:do you )?(?:think|reckon|suppose)(?= you c)|perhaps|maybe)"
                  + " you (?:could|might|would|can)(?: be (?:able|willing) to)?"
                  + "(?! not| be\\b| have\\b| know| like)",
              "could you"),
          RewriteRule.of(
              "(?:is|would)(?: it)?(?: be)? (?:possible|too much(?: trouble| to ask)?) "
                  + "(?:for you to|(?:that )?you)"
                  + "|(?:can|could|may|might) i (?:ask|get|trouble|beg|persuade|bother|prevail upon"
                  + "|impose on) you to(?! do>>)"
                  + "|(?:would|will) you (?:be (?:willing|happy|prepared) to|care to(?! play))"
                  + "|are you able to|might you"
                  + "|(?:can|could) you to",
              "could you"),
          RewriteRule.of(
              "<<(?:(?:i|we) (?:\\w+ly |do |hereby )?"
                  + "(?:bid|command|order|beseech|entreat|implore|beg|charge|urge|pray|ask|request"
                  + "|require|suggest|insist|demand)(?: that)? you(?: to)?"
                  + "|(?:i am |we are )?(?:going to )?(?:need|needing|want|wanting) you"
                  + "(?: to|(?= go| bring| come))|i will need you to"
                  + "|i (?:wish|would like|need) for you to|(?:it is )?time for you to"
                  + "|your (?:\\w+ )?(?:job|task|orders?|mission) (?:is|are) to"
                  + "|you are (?:to|ordered to)|you (?:had |would )?best"
                  + "|(?:you )?(?:had )?better(?= go| get| head| come| eat| run| stay| wait)"
                  + "|feel free to|you (?:might|may) (?:want|wish) to"
                  + "|you are going to (?:need|have) to"
                  + "|(?:do you |you )?want to(?= (?:go )?(?:get|grab|fetch|bring) (?:me|us)\\b)"
                  + "|do not (?:hesitate|be afraid|fail) to"
                  + "|(?:do )?please (?:to|you|do(?= (?!not|it)\\w))|do please"
                  + "|be so (?:kind|good) as to|have the (?:goodness|kindness) to)",
              "please"),
          RewriteRule.of(
              "(?:(?:can|could|may|might) i (?:trouble|bother|ask|beg) you for"
                  + "|(?:i|we) (?:would|should) be "
                  + WORD
                  + "{0,3}?(?:grateful|glad|obliged|thankful) (?:for|of)(?! your)"
                  + "|<<i (?:would (?:appreciate|love)(?= a | some | \\d)|require|am needing"
                  + "|am wanting(?! to)|could do with|am in need of|have need of|am going to need"
                  + "|will need|will be needing)"
                  + "|<<(?:let me (?:have|get)|(?:i am )?going to need|could do with)"
                  + "(?= (?!a (?:look|think|go|moment)|(?:\\w+ ){0,2}your )\\w))(?! it\\b| to\\b| you\\b)",
              "i need"),
          RewriteRule.of(
              "<<(?:i|we) (?:should (?:like|love) to|would fain"
                  + "|am (?:wanting|wishing|hoping|ready|keen) to|desire to|(?:have )?come to"
                  + "|was hoping to|would(?= (?:buy|sell) you\\b))"
                  + "|(?<=^|[,.!] )(?:need|looking|here|came|hoping) to(?= \\w[\\w ]*(?: [,.!]|$))"
                  + "|<<(?:need|would like|want|looking|here) to"
                  + "(?= (?:buy|sell) [\\w ]*(?: [,.!]|$))|<<i (?:want|like|wish)(?= (?:buy|sell|play) )",
              "i want to"),
          RewriteRule.of(
              "i (?:want|am after|am interested in|feel like|fancy) (\\w{2,}ing)(?<!thing)",
              match -> "i want to " + plain(match.group(1))),
          RewriteRule.of(
              "(you must|can you|could you|please) (\\w{2,}ing)(?<!thing)",
              match -> match.group(1) + " " + plain(match.group(2))),
          // "Once you have eaten, go home" is two orders, but "once you have finished" isn't one.
          RewriteRule.of(
              "(?:when|once|after) (?:you (?:are|have) "
                  + "(?:done(?: that| with that)?|finished|there|back)"
                  + "|you (?:get|come) (?:there|back)|you (?:finish|arrive|return)>>"
                  + "|(?:that|it) is (?:done|finished))",
              "then"),
          RewriteRule.of(
              "(?<=^|[.!] )(?:once|after|when) you have "
                  + PAST
                  + "((?: \\w+){0,8}) ,"
                  + NO_SUBJECT,
              match -> "first " + plain(match.group(1)) + match.group(2) + " then"),
          RewriteRule.of(
              "(?<=^|[.!] )after (?:you |(?=\\w+ing\\b))(\\w+)((?: \\w+){0,8}) ," + NO_SUBJECT,
              match -> "first " + plain(match.group(1)) + match.group(2) + " then"),
          RewriteRule.of(
              "(?<=^|[.!] )(?!first)((?:\\w+ ){2,9})(?:, )?(?:after|once) you "
                  + "(?:have (?=\\w+(?:ed|en|ght|old|ot)\\b))?(\\w+)((?: \\w+){0,8})(?= [.!]|$)",
              match ->
                  "first " + plain(match.group(2)) + match.group(3) + " then " + match.group(1)),
          RewriteRule.of(
              "<<you (?:could not(?= [\\w ]* please(?: [,.!?]|$))"
                  + "|would not(?= mind [\\w ]* please))(?: possibly)?",
              "could you"),
          RewriteRule.of(
              "<<(?:do you |you )?(?:fancy|feel like) (\\w+ing) (me|us)",
              match -> "please " + plain(match.group(1)) + " " + match.group(2)),
          RewriteRule.of(
              "(?:can|could|may|might) i (?:tempt|interest) you (?:to|in|with)", "how about"),
          RewriteRule.of("best(?= \\w+ yourself)", ", please"),
          RewriteRule.of("^(sell|buy)ing(?= \\d[\\w ]*$)", "i want to $1"));

  private IndirectRequestRules() {}

  /** Returns "stop" for "stopped". It may lose a silent "e", which is forgiven as a typo. */
  private static String plain(String verb) {
    Matcher regular = REGULAR.matcher(verb);
    if (!regular.matches()) {
      return IRREGULAR.getOrDefault(verb, verb);
    }
    String stem = regular.group(1) + (verb.endsWith("ied") ? "y" : "");
    return DOUBLED.matcher(stem).matches() ? stem.substring(0, stem.length() - 1) : stem;
  }
}
