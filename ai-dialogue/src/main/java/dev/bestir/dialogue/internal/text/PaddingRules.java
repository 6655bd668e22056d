package dev.bestir.dialogue.internal.text;

import java.util.List;

/** The words that a line means the same without: oaths, forms of address, courtesies and haste. */
final class PaddingRules {
  private static final String TITLE =
      "(?:woman|lady|milady|mlady|man|sir|madam|maam|miss|missus|missy|mister|mistress"
          + "|dame|goodwife|wench"
          + "|lass|lassie|lad|girl|maiden|friend|buddy|bud|mate|matey|pal|dude|bro|bruh|bruv"
          + "|sis|fam|homie|bestie"
          + "|boss|chief|champ|partner|neighbou?r|dearie|dearest|darling|darl|sweetheart"
          + "|sweetie|hun|hon|luv|babe"
          + "|kiddo|(?<=me |here )kid|(?<!\\b(?:i|you|we|they|would|in|true|a|not) )"
          + "(?:love|pet|doll|duck|chuck)"
          + "|peasant|servant|minion|knave|npc|bot|granny|grandma|slowpoke|slowcoach|lazybones)";

  private static final String INSULT =
      "(?:bat|hag|cow|crone|idiot|moron|fool|oaf|creep|weirdo|loser|noob|dummy|muppet"
          + "|numpty|stalker|pest)";

  private static final String EPITHET =
      "(?:my|good|dear|kind|old|fair|sweet|gentle|little|lazy|silly|young|useless|dumb) ";

  private static final String ADDRESS =
      "(?:you (?:"
          + EPITHET
          + "){1,3}\\w+|(?:you (?="
          + INSULT
          + "))?(?:"
          + EPITHET
          + "){0,3}(?:"
          + TITLE
          + "|"
          + INSULT
          + "))";

  /** After these, a word such as "man" is spoken of, and not to. */
  private static final String NOT_AN_OBJECT =
      "(?<!\\b(?:the|a|an|that|this|your|his|her|is|are|to|of|for|with|thank|love|i|we) )";

  private static final String HASTE =
      "(?:be (?:quick|swift|fast|snappy|sharp)(?: about it)?|make it (?:quick|snappy|fast)|make haste"
          + "|step on it|get a move on|look (?:sharp|lively)|chop chop|hop to it|move it"
          + "|leg it|get to it|jump to it|hurry(?: it)?(?: up)?"
          + "|get (?:going|moving|cracking)|do not (?:dawdle|delay|dally|tarry|be long|take all day)"
          + "|(?:tarry|delay|dally) not|take your time|no (?:rush|hurry)|be careful)";

  private static final String RESTING =
      "(?:(?:get|have|take) (?:some |a |a little |a good )?(?:rest|sleep|nap|break|look(?: around)?)"
          + "|(?:rest|relax|sleep|warm|dry)(?: yourself)?(?: up| off)?|put your feet up"
          + "|lie down|get warm"
          + "|look around|(?:keep|be|stay) (?:quiet|still)|shut up|keep (?:watch|an eye out)|behave)";

  static final List<RewriteRule> REWRITES =
      List.of(
          RewriteRule.of(
              "lol|lmao|rofl|omg|ffs|tf|smh|tbh|ngl|btw|imo|fr|rq|brb|xd|haha\\w*|hehe\\w*|um+"
                  + "|uh+|erm|ugh"
                  + "|damn(?:ed)?(?! you| it)|dammit|darn|goddamn|bloody|blasted|freak(?:ing|in)"
                  + "|frick(?:ing|in)|fuck(?:ing|in)|effing|stupid(?= \\w)|literally|irl|innit"
                  + "|obviously|definitely|totally|probably(?= (?:go|head|get|eat) )|really"
                  + "|quite(?= \\w)|kinda|basically|honestly"
                  + "|seriously|terribly|awfully|perchance|by any chance|by the way|anyways?"
                  + "|for (?:gods|goodness|heavens|pitys|petes|christs|fucks) sake|for the love of \\w+"
                  + "|for crying out loud|on my behalf|i mean it"
                  + "|or something>>|(?:from|out of) your (?:inventory|bag|pack|pockets?|basket)",
              ""),
          RewriteRule.of(
              "(who|what|where|why|how|when|get|leave me|back|go|shut) "
                  + "(?:the (?:hell|heck|fuck|devil|f)|on earth|in the world)",
              "$1"),
          RewriteRule.of("wtf", "what"),
          RewriteRule.of("right now", "now"),
          RewriteRule.of("all the time", "always"),
          RewriteRule.of("(what|where) do you think you are", "$1 are you"),
          RewriteRule.of("as (?:if|though)", "like"),
          RewriteRule.of("you (?:lot|guys|people|folks?)", "you"),
          RewriteRule.of(
              "<<pray(?: tell)?(?! for| to| at| with)|pray(?: tell)?>>(?<=, pray|, pray tell)",
              "please"),
          RewriteRule.of(
              "i (?:pray|beg|beseech|implore)(?: of)?(?: you)?>>|<<i please|pretty please",
              "please"),
          RewriteRule.of(NOT_AN_OBJECT + ADDRESS + "(?= please| now| you are| i am|>>)", ""),
          RewriteRule.of(
              "(?<=^|^(?:hey|oi|yo|ok) )(?!love|duck|chuck|pet)"
                  + ADDRESS
                  + "(?! is| was| of| has| \\w+(?:s|ed)\\b)",
              ""),
          RewriteRule.of(
              "(?<=\\w )(?:thx|ty|tysm|cheers|ta|thank you|yeah|eh)>>(?<!not thank you)"
                  + "(?<!to thank you)",
              "thanks"),
          RewriteRule.of(
              "(?<=\\w )(?:, )?(?:will|would|could|can) you(?: please)?(?: \\?)?(?= [,.!]|$)"
                  + "(?<!(?:how|what|why) \\w{3,5} you)",
              "please"),
          RewriteRule.of(
              "(?<=\\w )(?<!\\b(?:you|is|it|that|all|everything|feeling|doing|be|are|the) )"
                  + "(?:, )?(?:ok|okay|alright|yes|yeah) \\?"
                  + "(?<!(?:^|[.?!] )(?:is|are|was) [\\w ]{1,40}\\?)",
              "."),
          // Courtesies that look like conditions or delays.
          RewriteRule.of(
              "(?:if|when|whenever) (?:you (?:have|get|have got|got|can spare|find) "
                  + "(?:a |the |some )?(?:spare |free )?(?:moment|minute|second|chance|time)"
                  + "|(?:it|that) (?:is|would be) (?:ok|okay|alright|all right|possible|convenient"
                  + "|no trouble|no bother"
                  + "|not (?:too much|any|a)(?: trouble| bother| to ask)?)(?: with you)?"
                  + "|you have nothing (?:better |else )?to do"
                  + "|you are (?:not (?:too )?busy|not doing (?:anything|much)|free|able|willing"
                  + "|ready|up for it)|(?:at all )?possible|convenient"
                  + "|you (?:do|would) not mind(?: (?:me |my )?\\w+ing(?: \\w+){0,2})?>>"
                  + "|i (?:may|might|could)(?: ask| be so bold)?>>"
                  + "|you (?:please|can|could|would|will|like|want|wish|would be so (?:kind|good))"
                  + "(?: please)?>>)",
              "please"),
          RewriteRule.of(
              "(?:right|straight) away|at once|this (?:instant|minute|second)|on the double|in a hurry"
                  + "|(?:as )?(?:soon|fast|quick|quickly) as (?:you can|possible)"
                  + "|with (?:all )?(?:haste|speed)|without delay"
                  + "|at (?:the moment|the mo|present|this hour)|these days|nowadays",
              "now"),
          RewriteRule.of("(?:and )?<<" + HASTE + "(?: please| now)?>>", ""),
          RewriteRule.of("and " + RESTING + "(?= for\\b|>>)", ""),
          RewriteRule.of(
              "(?:<<|(?<=(?:can|could|would|will) you |kindly ))"
                  + "(?:do (?:me|us) a (?:\\w+ )?(?:favou?r|solid|kindness)"
                  + "|be (?:a|an) (?:\\w+ )?(?:dear|love|pal|angel|sport|doll|lamb|darling|friend"
                  + "|girl|lass)"
                  + "|be (?:so )?(?:kind|good|nice|useful)|make yourself useful|do the needful"
                  + "|help (?:me|us) out"
                  + "|take a (?:moment|minute|break)|shut up|get up|go ahead"
                  + "|(?:stop|drop) (?:what(?:ever)? you are doing|everything)(?= and (?:\\w+ me|go to|come)\\b)"
                  + "|stop (?:standing|hanging|lazing|messing) (?:around|about|there)) and(?= \\w)",
              "please"),
          RewriteRule.of(
              "(?<!\\b(?:i|would|you|we|they|not|feel|look|looks) )(?:like|say|maybe)"
                  + "(?= \\d| a (?:couple|few|dozen)\\b)",
              ""),
          RewriteRule.of(
              "(?<=(?:get|move|haul|drag|take|bring|park|shift) )your (?:\\w+ )?"
                  + "(?:butt|ass|arse|self|backside|behind|bum|rear|carcass|hide|bones)",
              "yourself"));

  private PaddingRules() {}
}
