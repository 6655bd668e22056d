package dev.bestir.dialogue.internal.parse;

import dev.bestir.dialogue.internal.text.LineNormalizer;
import dev.bestir.dialogue.internal.text.RewriteRule;
import dev.bestir.dialogue.internal.text.TimeWords;
import dev.bestir.dialogue.internal.text.Tokenizer;
import java.util.List;

/** Turns a line into tokens, without the turns of speech that would be misread as a request. */
final class LineTidier {

  /** Sayings whose verb asks for nothing. */
  private static final List<RewriteRule> IDIOMS =
      List.of(
          // "Wait, where is the mill?" doesn't ask the NPC to wait.
          RewriteRule.of(
              "^(?:(?:oh|no|ok|but|hey|now) (?:, )?)*"
                  + "(?:wait|hang on|hold on|hold up|come on|go on|come now|come)"
                  + "(?: a (?:second|minute|moment)| then)?"
                  + "(?:(?: [,!.])+(?= (?!then|and|please|i will|i need to|i have to)\\w)"
                  + "|(?= (?:what|who|why|how|is|are|did|do you|you|it is|that|there is|so|no|he|she"
                  + "|they|where (?!you))\\b))",
              ""),
          RewriteRule.of("let us (?:go|move)(?: [,.!])+(?= \\w)", ""),
          // These are exclamations, whoever they are said to, but "come on over" is an order.
          RewriteRule.of(
              "come (?:off it|on(?! (?:over|in|up|down|back|here|home|along|with|to)\\b))", ""),
          RewriteRule.of("^(?:oh )?(?:come again|stand up|come now)(?: \\W)*$", ""),
          RewriteRule.of(
              "(?:just )?(?:you )?wait (?:(?:till|until) (?:you|they|he|she) "
                  + "(?:hear|see|meet|taste|try|find)s?(?: \\w+)*|for it|and see)"
                  + "|come to think of it|come what may|go figure"
                  + "|get (?:this|real|a (?:life|grip|load of (?:that|you)))>>"
                  + "|(?:got|get) (?:it|that|me) \\?|bring it on|(?:go|run|stick|stay) with it>>"
                  + "|(?:give me (?:a|one|1)|<<one) (?:seconds?|minutes?|moment|mo)>>"
                  + "|(?<=^|, )(?:you know|you see|mind you|tell you what|guess what|believe me"
                  + "|trust me)(?= ,|$)"
                  + "|(?:do )?you follow(?: me)? \\?|keep (?:it up|up the \\w+ work)|hang in there"
                  + "|long time no see|(?:stay|keep) (?:safe|warm|well|dry)>>",
              ""));

  private static final List<RewriteRule> REWRITES =
      List.of(
          RewriteRule.of("if not ,", "otherwise"),
          // A slip that is put right at once.
          RewriteRule.of(
              "(?:the \\w+|##) (?:(?:,|no|sorry|wait) )*i meant? (the \\w+|##)(?=>>|(?<!the \\w{1,20}))",
              "$1"),
          // A complaint or an offer that runs on into an order.
          RewriteRule.of(
              "<<((?:i )?(?:can not find|(?:ran|have run) out of|here is|here are)"
                  + "(?: the| some| my| your)? \\w+)(?= (?:go )?(?!to|for|with|from|on)\\w+ (?:me|us) \\w)",
              "$1 ."),
          RewriteRule.of("(?:some|any)where else", "elsewhere"),
          RewriteRule.of(", (?:for )?(## (?:seconds|minutes))>>", "for $1"),
          RewriteRule.of("next time|in future|eventually", "later"),
          RewriteRule.of("(?<=how long )(?:is it )?(?:till|until)", "before"),
          RewriteRule.of("to where(?:ver)? ((?:the )?\\w+) is", "to $1"),
          RewriteRule.of("<<off you (?=\\w+ (?:to|home)\\b)(\\w+)", "$1"),
          RewriteRule.of("(?:and )?if so(?: ,)?(?= wh| how)", ","),
          RewriteRule.of("<<go (?:wherever|everywhere|where) i go", "follow me"),
          RewriteRule.of("^(?:\\W )*(?:please )?to me(?: (?:[,.!]|now|please))*$", "come here"),
          // Where the speaker is going makes no difference to following.
          RewriteRule.of(
              "((?:follow|come with|come along with|walk with|accompany) me)"
                  + "(?: back| up| down| over)? (?:to|into) the \\w+>>",
              "$1"),
          RewriteRule.of(
              "(?:take|carry|bring) ((?:\\w+ ){1,4}?)(?:to (?:the )?\\w+ )?and sell (?:it|them|em)",
              "sell $1"),
          RewriteRule.of(
              "<<you(?= (?:just )?(?:(?:stay|wait) (?:right )?(?:here|there|put|by|at)"
                  + "|come (?:here|with|behind)|follow (?:me|him|her))\\b)",
              ""),
          RewriteRule.of("(?:come back|return) with(?= (?:##|one|an?|some) )", "bring"),
          RewriteRule.of("(pick|round|rustle|dig) (?:me|us) up(?= \\w)", "$1 up"),
          RewriteRule.of("(?<!(?:know|idea|matter) )how much(?= [,.!?]|$)", "how much is it"),
          RewriteRule.of(
              "after (?:that|which)|afterwards?|thereafter"
                  + "|(?<=, |\\band )(?:next(?! to| time| week)|finally|lastly|after(?= go))",
              "then"),
          RewriteRule.of("(?:and|,) ((?:\\w+ ){2,8}?)after(?= [.!]|$)", "then $1"),
          RewriteRule.of(
              "(?<=\\w )(?:, )?(?:plus|as well as|along with|and also|also)(?= (?:##|one|1|a|an|some) )",
              "and"),
          RewriteRule.of("(?<=^|[.!,] )(?:before|while) (?:i|we|you)(?: \\w+){1,6} ,", ""),
          RewriteRule.of(
              "(?:until|till) (?:i (?:\\w+ )?(?:back|return|call|say|tell|signal|whistle"
                  + "|am done|finish)(?: \\w+){0,3}?>>|further notice)"
                  + "|(?<=(?:stay|right|wait|remain|stand|just|exactly) )where you (?:are|stand)"
                  + "|(?:wherever|everywhere|where) (?:i|we|he|she) go(?:es)?",
              ""),
          RewriteRule.of(
              "(?:go (?:and )?)?(?:know|check|see|tell me|ask|wonder|wondering|find out|idea) "
                  + "(?:if|whether)",
              "whether"),
          RewriteRule.of("^i (?:was |am )?whether", "whether"),
          RewriteRule.of(
              "(how much(?: \\w+){0,6}|what(?: \\w+){1,6}) (?:if|when) i "
                  + "(?:were to |wanted to |want to )?(?:sold|sell|bought|buy)(?: you)?",
              "$1 for price of"),
          RewriteRule.of(
              "^if i (?:were to |wanted to |want to )?(?:sold|sell|bought|buy)(?: you)?"
                  + "((?: \\w+){1,5}?)(?: ,)? (?:how much|what)(?: \\w+)*",
              "how much for$1"),
          RewriteRule.of(
              "<<(?:please )?do not (?:move|budge|wander(?: off)?|go anywhere)"
                  + "(?: (?:from )?(?:here|there|(?:this|that|the|your) (?:spot|place)|a muscle"
                  + "|an inch))?(?= for\\b| i\\b|>>)",
              "stay here"),
          RewriteRule.of(
              "<<(?:actually |oh )?(?:never mind|forget(?: about)?) the", "do not get the"),
          RewriteRule.of(
              "((?:wait|stay|stand|remain|hang|hold|chill|sit|linger)(?: \\w+){1,5}?)"
                  + "(?: for)? an? (minute|hour)(?! and a)",
              "$1 for 1 $2s"),
          RewriteRule.of(
              "<<((?:\\w+ you |please )*)(?:go|run|hurry|pop|nip|try"
                  + "|(?:run|go|head|nip|pop) (?:along|off|out|on|over)) (?:on )?and(?= \\w)",
              "$1go"),
          RewriteRule.of(
              "(?:go|run|pop|nip|head|walk)(?: over| down| up)? to (the \\w+)"
                  + " (?:for|and bring (?:me )?back) (## (?!seconds|minutes|hours|of)\\w+)",
              "get $2 from $1"),
          // "Get logs and bring them to Ada" is one errand.
          RewriteRule.of(
              "((?:get|fetch|grab|collect|find|gather|buy|pick up) [\\w ]+?) (?:, )?"
                  + "(?:and then|and|then)"
                  + " (?:bring|give|take|carry|hand|deliver) (?:it|them|those|em)(?: back| over| here)*",
              "$1"),
          // Leave to do a thing is an order when it comes after another, or is for now.
          RewriteRule.of(
              "(?<=then )you (?:can|may)|<<you (?:can|may)"
                  + "(?= (?:\\w+ ){1,4}now\\b| \\w+ (?:back )?home\\b)",
              ""),
          // All the ways of asking leave become one, which an alias can name.
          RewriteRule.of(
              "(?<!(?:where|how|what|when|why|much|many|things|else) )"
                  + "(?:(?:can|could|may|might) i|i "
                  + "(?:would (?:like|love)|wish|need|am here|came|am looking) to)"
                  + "(?: please| just)?(?! (?:ask|get) you to)",
              "i want to"),
          RewriteRule.of("i want to (?:ask|know|enquire|inquire)(?: you)?(?= wh| how)", "tell me"),
          RewriteRule.of("(?:do|would) you happen to", "do you"));

  private LineTidier() {}

  static List<String> tokens(String line, String listenersName) {
    List<String> tokens = LineNormalizer.tokens(line, Tokenizer.wordTokens(listenersName));
    String text = RewriteRule.applyAll(IDIOMS, String.join(" ", TimeWords.simplify(tokens)));
    return Tokenizer.tokens(RewriteRule.applyAll(REWRITES, text));
  }
}
