package dev.bestir.dialogue.internal.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises the English ways of asking to be left alone. */
final class DismissalPhrases {
  /** These count where they are an order, so not in "did you get lost?". */
  private static final Pattern ORDER =
      Pattern.compile(
          "(?:leav(?:e|ing) (?:me|us) (?:alone|be|in peace|to)|stand (?:back|down|aside)$|run away$|(?:go|get) to work$|let me be|leave (?:me|us)$|leave(?: now| please| already)*$"
              + "|(?:go|get|stay|keep|walk|move|step|back) (?:away|back off)(?! (?:from (?!me|us|here)|to|and|with))"
              + "|(?:piss|bugger|buzz|shove|clear|back|fuck|f|eff|sod|push|naff|lay|bog|run) off(?! (?:to|and|with|the))"
              + "|(?:get|go) (?:lost|out(?: of (?:here|my \\w+)|$)|outta (?:here|my \\w+)|off my \\w+)"
              + "|(?:go )?(?:bother|pester|annoy|follow) (?:someone|somebody) else|go (?:somewhere else|elsewhere)$"
              + "|(?:go (?:and )?)?find (?:someone|somebody|some other \\w+)(?: else)? to (?:bother|pester|annoy|bug|harass|nag|follow|talk to)"
              + "|go to (?:hell|blazes|the devil)$|go (?:fuck|screw|boil) your\\w*|go jump (?:in a|off a)|drop dead|get (?:stuffed|bent)"
              + "|(?:stop|quit|cease) (?:bother|pester|annoy|bugg|harass|stalk|nagg|talk)ing"
              + "|quit (?:it|that|\\w+ing)|cut (?:it|that) out|knock it off|give it a rest|beat it|take a hike"
              + "|give me (?:some |a little |a bit of |my )?(?:space|room|peace|privacy|a break)"
              + "|(?:go |get )?back to (?:work|(?:your|what) \\w+)(?<!house|home)|mind your own|as you were$"
              + "|go about your|(?:be )?on your way$|(?:be )?off with you$|away with you|out of my (?:sight|way|face)"
              + "|move along|run along$|keep your distance|shut up|be quiet|be gone|begone|shoo|scram|gtfo|stfu|unfollow"
              + ")\\b");

  /** These count anywhere in a clause, unless they are negated or asked about. */
  private static final Pattern WISH =
      Pattern.compile(
          "\\b(?:i (?:\\w+ )?(?:want|need|like|rather|prefer|wish) (?:to )?(?:be|go|walk) (?:left )?(?:alone|on my own|by myself|in peace)"
              + "|i (?:\\w+ )?(?:want|need|like) (?:some |a little |a moment |my )?(?:space|privacy|peace|alone|time alone|time to myself)"
              + "|i wish you would (?:just )?(?:leave|go away|stop)"
              + "|you (?:can|may|are free to) (?:go|leave)(?: now| then)?$|dismissed$|that (?:will be|is) all(?: for now| thanks)?$"
              + "|you are (?:bothering|annoying|pestering|crowding) me|had enough of you"
              + "|i (?:do not|no longer) (?:need|want) (?:you|company|your (?:help|company))(?: any more| here| around| now| near me)*$"
              + "|i do not want to (?:talk|chat|speak)|(?:i am|we are) (?:done|finished|through) (?:with you|here|talking)"
              + "|some peace and quiet|^(?:please |just |now )+go(?: now| please| already)*$"
              + "|(?:do not|never) (?:ever )?(?:follow|bother|pester|disturb|talk to|speak to|come near|come with) (?:me|us))\\b");

  private static final Pattern DOUBTED = Pattern.compile("\\b(?:not|never|why|if|when|said)\\b");

  private DismissalPhrases() {}

  /** Takes one clause's words, spelt out. */
  static boolean isDismissal(List<String> clause) {
    String text = String.join(" ", clause);
    Matcher wish = WISH.matcher(text);
    if (wish.find() && !DOUBTED.matcher(text.substring(0, wish.start())).find()) {
      return true;
    }
    Matcher order = ORDER.matcher(text);
    for (int word = 0, at = 0; word < clause.size(); at += clause.get(word++).length() + 1) {
      if (order.region(at, text.length()).lookingAt()) {
        VerbMood mood = VerbMood.of(clause, word);
        if (mood == VerbMood.ORDER || mood == VerbMood.UNCLEAR) {
          return true;
        }
      }
    }
    return false;
  }
}
