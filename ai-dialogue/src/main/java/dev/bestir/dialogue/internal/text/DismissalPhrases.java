package dev.bestir.dialogue.internal.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises the English ways of asking to be left alone. */
final class DismissalPhrases {
  /** The end of a clause, but for words that add nothing. */
  private static final String END =
      "(?: (?:now|please|then|already|thanks|for (?:now|today|a (?:while|bit|moment))|a while))*$";

  private static final String PESTER =
      "(?:bother|pester|annoy|bug|bugg|harass|nag|nagg|stalk|haunt|trouble|troubl"
          + "|disturb|follow|trail|tail|shadow|crowd|hound)";

  private static final String ALONE =
      "(?:alone|on my own|by myself|in peace|solo|without you|to myself)";

  /** These count where they are an order, so not in "did you get lost?". */
  private static final Pattern ORDER =
      Pattern.compile(
          "(?:"
              + String.join(
                  "|",
                  // Leaving.
                  "leav(?:e|ing) (?:me|us) (?:alone|be|in peace|to|here)|leave (?:me|us)" + END,
                  "let me (?:be(?! (?!alone|now|please)\\w)|(?:go|walk|carry on|continue) (?:on )?"
                      + ALONE
                      + ")",
                  "(?:leave|run along|run away|go elsewhere|go somewhere else|go hence"
                      + "|stand (?:back|down|aside))"
                      + END,
                  "take your leave|leave my (?:sight|side|presence)|make yourself scarce"
                      + "|remove yourself|get (?:yourself )?(?:gone|hence)",
                  "(?:go|get|stay|keep|walk|move|step|back) (?:away|back off)"
                      + "(?! (?:from (?!me|us|here)|to|and (?:get|fetch|bring|buy|sell)|with))",
                  "(?:piss|bugger|buzz|shove|clear|back|fuck|f|eff|sod|push|naff|lay|bog|run|screw"
                      + "|toddle|bug|rack|knock|clock|nick|wander|scoot|trot|sling) off"
                      + "(?! (?:to|and (?:get|fetch|bring|buy|sell|go)|with|the|home))",
                  "(?:get|go|clear) (?:lost|out(?: of (?:here|my \\w+)|"
                      + END
                      + ")|off (?:my \\w+|me))",
                  "(?:be )?(?:on your way|off with you|be off)"
                      + END
                      + "|away with you|out of my (?:sight|way|face|hair)",
                  "move along|be gone|begone|scram|gtfo|unfollow|skedaddle|vamoose|avaunt"
                      + "|beat it|take a hike|hop it",
                  "hit the road|jog on|do one$|make like a tree|scarper|scoot$|take off$|head off$"
                      + "|sling your hook|on your bike|(?:go )?(?:kick rocks|pound sand|fly a kite)",
                  // Curses.
                  "go to (?:hell|blazes|the devil)"
                      + END
                      + "|go (?:fuck|screw|boil) your\\w*|go jump (?:in a|off a)|drop dead"
                      + "|get (?:stuffed|bent)",
                  // Other company.
                  "(?:go (?:and )?)?"
                      + PESTER
                      + " (?:(?:someone|somebody) else|some other|another)",
                  "(?:go (?:and )?)?find (?:someone|somebody|something|some other \\w+)"
                      + "(?: else| better)? to (?:"
                      + PESTER
                      + "|talk to|do)",
                  PESTER
                      + " me no (?:more|longer|further)|(?:follow|come)(?: me)? no "
                      + "(?:more|further|farther|longer)",
                  // Giving over.
                  "cut (?:it|that) out|knock it off|pack it in|give it a rest|keep your distance"
                      + "|call it quits",
                  "(?:stop|quit|cease) (?:bother|pester|annoy|bugg|harass|stalk|nagg|talk)ing"
                      + "|quit (?:it|that|"
                      + PESTER
                      + "ing)",
                  "(?:give|allow|grant) me (?:some |a little |a bit of |a moment of |a moments |a "
                      + "|my )?(?:\\w+ )?(?:space|room|peace|privacy|solitude|a break|alone)",
                  // The NPC's own life.
                  "(?:go|get) to work" + END + "|mind your own|as you were" + END,
                  "(?:(?:go |get |head |run )?back to|return to|resume|(?:go|get|carry) on with"
                      + "|(?:go|be) about|(?:see|attend|tend) to) "
                      + "(?:work|what(?:ever)? you|your (?:\\w+ )?"
                      + "(?:work|business|day|life|duties|chores|affairs|job|routine|tasks|labou?rs?"
                      + "|farming|things?))",
                  "(?:go (?:and )?)?(?:do|live) (?:your (?:own )?(?:thing|life|stuff)"
                      + "|something else|what(?:ever)? you (?:want|like|please)|as you (?:please|like|wish))",
                  "go your (?:own )?way|take the (?:rest of the )?"
                      + "(?:day|afternoon|evening|night) off|consider yourself (?:dismissed|free|released)")
              + ")\\b");

  /** These count anywhere in a clause, unless they are negated or asked about. */
  private static final Pattern WISH =
      Pattern.compile(
          "\\b(?:"
              + String.join(
                  "|",
                  // Solitude.
                  "i (?:\\w+ ){0,2}(?:want|need|(?<=(?:would|should|just) )like|rather|prefer"
                      + "|wish) (?:to )?(?:be|go|walk|travel|continue|carry|do this) (?:on |left |it )?"
                      + ALONE,
                  "i (?:\\w+ )?(?:want|need|like|use|get|have(?<=(?:can|could|may) i have)) "
                      + "(?:some |a little |a bit of |a moment |a moment of |a minute |my )?"
                      + "(?:space|privacy|peace|solitude|alone|me time"
                      + "|(?:time )?(?:alone|to myself|on my own|by myself))",
                  "i (?:can|will|shall|am going to) "
                      + "(?:be (?:fine|ok|alright)|manage|go|walk|continue|carry on|go on"
                      + "|find (?:my|the) way|do (?:it|this|the rest))"
                      + "(?: fine| it| on| from here| the rest of the way)* "
                      + ALONE,
                  "i (?:can|will|shall|have|got|am)(?: got)? "
                      + "(?:take it|manage|handle it|it|this|good|fine|find my (?:own )?way) from here"
                      + "|i am (?:good|fine|ok|okay|alright|better off|happier) "
                      + "(?:alone|on my own|by myself)|^i (?:go|work|walk|travel) alone",
                  "i want you (?:gone|out of (?:here|my sight))|that is far enough"
                      + "|(?:i wish you would|why (?:will|can) not you) (?:just )?(?:leave(?: me alone| me be|$)|go away|stop(?: following| it|$))"
                      + "|some peace and quiet",
                  // Release.
                  "you (?:can|may|are free to|should|need to|had better) (?:just )?"
                      + "(?:go|leave|leave me|run along|depart|head off|be off)"
                      + END,
                  "(?:^|you are (?:hereby |now )?)"
                      + "(?:dismissed|fired(?! up)|released|relieved of|excused|off duty"
                      + "|free(?= now| to go|$))(?! (?:by|from (?!my|your)|the|him|her)\\b)",
                  "i (?:hereby )?(?:release|dismiss|free|discharge) you"
                      + "|that (?:will be|is) all(?: i need(?:ed)?)?"
                      + END,
                  "your (?:\\w+ )?(?:services?|help|company|presence|assistance|work|job)"
                      + "(?: here)? (?:is|are) (?:no longer|not (?:needed|required|wanted)|done|finished"
                      + "|at an end)",
                  "you are (?:no longer|not) (?:needed|required|wanted)",
                  "(?:we|let us|time to) (?:must |should |shall )?(?:part(?: ways| company| here|"
                      + END
                      + ")|split up|go our (?:separate|own) ways)",
                  "(?:i am|we are) (?:all )?(?:done|finished|through) "
                      + "(?:with you|here|talking(?! about))|we are (?:all )?(?:done|finished|through)"
                      + END,
                  // Unwanted company.
                  "you are (?:bothering|annoying|pestering|crowding|smothering|stalking) me"
                      + "|you are (?:off the (?:hook|clock)|done(?: here| for \\w+)?$|good to go$)"
                      + "|no (?:need|reason) (?:for you )?to (?:stick|hang|tag) \\w+|had enough of you"
                      + "|(?:sick|tired) of you (?:\\w+ing)",
                  "i (?:do not|no longer|will not)(?: be)? "
                      + "(?:need|want|require|needing|requiring) "
                      + "(?:you|company|an? (?:escort|shadow|follower|companion|babysitter)"
                      + "|your (?:help|company|services?|assistance))"
                      + "(?: any (?:more|longer|further)| here| around| now| near me| with me| today"
                      + "| thanks)*$",
                  "i have no (?:more |further )?(?:need|use) (?:of|for) you"
                      + "|i do not want to (?:talk|chat|speak)"
                      + END,
                  "^(?:please |just |now )+go(?: now| please| already)*$|^go (?:now|already)$",
                  "(?<!\\b(?:i|they|you|we) )(?:do not|never) (?:ever )?(?:"
                      + PESTER
                      + "|talk to|speak to|come near|come with) (?:me|us)(?! (?:so|too|with|about)\\b)")
              + ")\\b");

  /** These may come with an order, as in "off you go, and bring two". */
  private static final Pattern HINT =
      Pattern.compile(
          "(?:(?:ok|okay|right|now|so|oh|just|please|well) )*"
              + "(?:off you (?:go|pop|trot)|away you go|away|depart|withdraw|vanish|disappear"
              + "|(?:go on )?shoo(?: shoo)*|(?:.* )?i will not keep you|scat|git|move on|bounce|at ease|leave off|leave it"
              + "|(?:scratch that )?(?:i )?(?:have )?changed my mind|scratch that"
              + "|you can (?:relax|carry on)|stand easy|personal space|hold it(?: right)? there"
              + "|shut up|stfu|be quiet|enough"
              + "|that will do|no more|do not bother|go on(?= then))"
              + END);

  private static final Pattern DOUBTED =
      Pattern.compile(
          "\\b(?:not(?! .* but )|never|why|if|when|whenever|sometimes|said|says|told"
              + "|thought|(?<!i )asked)\\b|^(?:do|did|are|is|was|were|how) (?!not)");

  /** After these, the phrase was only spoken of, or is meant in another way. */
  private static final Pattern OTHER_SENSE =
      Pattern.compile(
          " (?:is|was|means|sounds|in (?:a|the|my|your|this)|a few|the (?:path|road|price)"
              + "|for (?:my|the|more|some)|with (?!my|you)\\w+|of mind"
              + "|tomorrow|later|when|if|(?:he|she|they) sa\\w+)\\b");

  private static final int LATEST_START = 4;

  private DismissalPhrases() {}

  /** Takes one clause's words, from {@link LineNormalizer}. */
  static boolean isDismissal(List<String> clause) {
    String text = String.join(" ", clause);
    Matcher wish = WISH.matcher(text);
    if (wish.find()
        && !OTHER_SENSE.matcher(text.substring(wish.end())).lookingAt()
        && !DOUBTED.matcher(text.substring(0, wish.start())).find()) {
      return true;
    }
    Matcher order = ORDER.matcher(text);
    for (int word = 0, at = 0; word < clause.size(); at += clause.get(word++).length() + 1) {
      if (order.region(at, text.length()).lookingAt()
          && !OTHER_SENSE.matcher(text.substring(order.end())).lookingAt()
          && isMeant(clause, word)) {
        return true;
      }
    }
    return false;
  }

  static boolean isHint(List<String> clause) {
    return HINT.matcher(String.join(" ", clause)).matches();
  }

  /** One word before the verb may be a name, but "the geese go away" has a subject. */
  private static boolean isMeant(List<String> clause, int verb) {
    VerbMood mood = VerbMood.of(clause, verb);
    return mood == VerbMood.ORDER
        || (mood == VerbMood.UNCLEAR
            && verb <= LATEST_START
            && !clause.get(verb).matches("on|out|off|away|back")
            && !clause.get(verb - 1).matches("\\w{3,}[^s]s|on|of|a|an|the|will|would|might"));
  }
}
