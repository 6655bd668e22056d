package dev.bestir.dialogue.internal.parse;

import dev.bestir.dialogue.internal.text.ChatAbbreviations;
import dev.bestir.dialogue.internal.text.TimeWords;
import dev.bestir.dialogue.internal.text.Tokenizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** Turns a line into tokens, without the turns of speech that would be misread as a request. */
final class LineTidier {
  private record Rewrite(Pattern from, String to) {
    Rewrite(String from, String to) {
      this(Pattern.compile(from), to);
    }
  }

  private static final List<Rewrite> REWRITES =
      List.of(
          new Rewrite("\\bif not ,", "otherwise"),
          new Rewrite(
              "\\b(?:after that|afterwards|(?:when|once|after) you (?:are|have) (?:done|finished|there))\\b",
              "then"),
          // Courtesies that look like conditions or delays.
          new Rewrite(
              "\\b(?:if|when) (?:you (?:have|get|have got) (?:a |the )?(?:moment|minute|second|chance|time)"
                  + "|(?:it|that) is (?:ok|okay|alright|all right|not too much(?: trouble| to ask)?|no trouble)(?: with you)?)\\b"
                  + "|\\bwhen you can\\b|\\bright away\\b|\\bstraight away\\b|\\bwhere you are(?= [.!,]|$)(?<=(?:stay|right|wait) where you are)",
              ""),
          new Rewrite(
              "\\b(?:go (?:and )?)?(?:know|check|see|tell me|wonder|wondering|find out) (?:if|whether)\\b",
              "whether"),
          new Rewrite("^i (?:was |am )?whether\\b", "whether"),
          // "Wait, where is the mill?" doesn't ask the NPC to wait.
          new Rewrite(
              "^(?:(?:oh|no|ok|but|hey) (?:, )?)*(?:wait|hang on|hold on|come on|go on)(?: a (?:second|minute|moment))? (?:[,!.] )+(?!then|and|please)(?=\\w)",
              ""),
          new Rewrite("\\blet us (?:go|move)(?: [,.!])+(?= \\w)", ""),
          // "Get logs and bring them to Ada" is one errand.
          new Rewrite(
              "(\\b(?:get|fetch|grab|collect|find|gather|buy|pick up) [\\w ]+?) (?:, )?(?:and then|and|then)"
                  + " (?:bring|give|take|carry|hand|deliver) (?:it|them|those)(?: back| over| here)*\\b",
              "$1"),
          // These are exclamations, whoever they are said to, but "come on over" is an order.
          new Rewrite(
              "\\bcome (?:off it|on(?! (?:over|in|up|down|back|here|home|along|with|to)\\b))\\b",
              ""),
          new Rewrite(
              "^(?:oh )?(?:come again|stand up)(?: (?:\\W|man|mate|dude|bro|pal|buddy|friend|sir))*$",
              ""),
          // All the ways of asking leave become one, which an alias can name.
          new Rewrite(
              "\\b(?<!(?:where|how|what|when|why) )(?:(?:can|could|may) i|i (?:would (?:like|love)|wish|need|am here|came|am looking) to)(?: please| just)?(?! (?:ask|get) you to)\\b",
              "i want to"));

  private LineTidier() {}

  static List<String> tokens(String line, String listenersName) {
    List<String> tokens = new ArrayList<>(ChatAbbreviations.expand(Tokenizer.tokens(line)));
    dropVocative(tokens, Tokenizer.wordTokens(listenersName));
    String text = String.join(" ", TimeWords.simplify(tokens));
    for (Rewrite rewrite : REWRITES) {
      text = rewrite.from().matcher(text).replaceAll(rewrite.to());
    }
    return new ArrayList<>(Tokenizer.tokens(text));
  }

  /** Drops the name from the start or the end of the line, or from behind a greeting. */
  private static void dropVocative(List<String> tokens, List<String> name) {
    int at = name.isEmpty() ? -1 : Collections.indexOfSubList(tokens, name);
    if (at == 0
        || (at > 0
            && tokens
                .get(at - 1)
                .matches("\\W|hey|hi|hello|ok|okay|oi|yo|please|thanks|me|here|home|now"))) {
      tokens.subList(at, at + name.size()).clear();
    }
  }
}
