package dev.bestir.dialogue.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Spells out contractions and the short forms of chat, so that a phrase is matched one way. */
public final class ChatAbbreviations {
  private static final Map<String, List<String>> SPELT_OUT =
      Stream.of(
              """
              u=you, ya=you, yu=you, ye=you, ur=your, yer=your, r=are, n=and, y=why, da=the, teh=the, \
              pls=please, plz=please, plez=please, wat=what, wut=what, wot=what, wher=where, \
              whats=what is, wats=what is, wheres=where is, whos=who is, hows=how is, \
              thats=that is, theres=there is, its=it is, im=i am, ive=i have, ill=i will, \
              id=i would, youre=you are, youve=you have, youll=you will, youd=you would, \
              lets=let us, lemme=let me, gimme=give me, wanna=want to, gonna=going to, \
              gotta=got to, whatcha=what are you, watcha=what are you, dya=do you, \
              cmon=come on, cmere=come here, dont=do not, doesnt=does not, didnt=did not, \
              cant=can not, cannot=can not, wont=will not, isnt=is not, arent=are not, \
              hasnt=has not, havent=have not, wouldnt=would not, couldnt=could not, \
              shouldnt=should not, mustnt=must not, neednt=need not, anymore=any more, \
              doin=doing, goin=going, followin=following, cuz=because, coz=because, \
              sec=second, secs=seconds, min=minute, mins=minutes, hr=hour, hrs=hours"""
                  .split(", ", -1))
          .map(pair -> pair.split("=", 2))
          .collect(
              Collectors.toUnmodifiableMap(
                  pair -> pair[0], pair -> List.of(pair[1].split(" ", -1))));

  private static final Pattern NUMBER_AND_UNIT = Pattern.compile("(\\d+)(s|secs?|mins?|hrs?)");

  private ChatAbbreviations() {}

  public static List<String> expand(List<String> tokens) {
    List<String> expanded = new ArrayList<>();
    for (String token : tokens) {
      Matcher joined = NUMBER_AND_UNIT.matcher(token);
      String word = token;
      if (joined.matches()) {
        expanded.add(joined.group(1));
        word = joined.group(2).equals("s") ? "seconds" : joined.group(2);
      }
      expanded.addAll(SPELT_OUT.getOrDefault(word, List.of(word)));
    }
    return expanded;
  }

  /** Returns a line's words, spelt out, with one space between them. */
  public static String plainWords(String line) {
    return String.join(" ", expand(Tokenizer.wordTokens(line)));
  }
}
