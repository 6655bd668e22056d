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
              gotta=got to, whatcha=what are you, watcha=what are you, dya=do you, dyou=do you, \
              cmon=come on, cmere=come here, dont=do not, doesnt=does not, didnt=did not, \
              cant=can not, cannot=can not, wont=will not, isnt=is not, arent=are not, \
              hasnt=has not, havent=have not, wouldnt=would not, couldnt=could not, \
              shouldnt=should not, mustnt=must not, neednt=need not, anymore=any more, \
              doin=doing, goin=going, followin=following, cuz=because, coz=because, \
              cud=could, wud=would, shud=should, wuld=would, sum=some, w8=wait, b4=before, \
              goto=go to, gime=give me, gimmie=give me, getme=get me, outta=out of, dunno=do not know, \
              w=with, wit=with, wiv=with, wth=with, abt=about, bout=about, ne=any, neone=anyone, \
              smth=something, sth=something, smthn=something, nething=anything, urself=yourself, \
              yerself=yourself, rn=now, atm=now, pleas=please, plese=please, pleese=please, plox=please, \
              wen=when, whr=where, wer=where, hw=how, mch=much, wht=what, whut=what, wuts=what is, \
              whaddya=what do you, whatre=what are, whens=when is, whered=where did, whatd=what did, \
              whatll=what will, howd=how did, heres=here is, hes=he is, shes=she is, theyre=they are, \
              weve=we have, theyve=they have, itd=it would, itll=it will, thatll=that will, \
              thatd=that would, wasnt=was not, werent=were not, aint=is not, shant=will not, \
              couldya=could you, wouldya=would you, yall=you, cmhere=come here, comere=come here, \
              til=until, untill=until, thn=then, nd=and, k=ok, kk=ok, okey=ok, tho=though, bc=because, \
              cos=because, idk=i do not know, wtb=i want to buy, wts=i want to sell, nvm=never mind, \
              nevermind=never mind, stahp=stop, stp=stop, sotp=stop, stpo=stop, stap=stop, cum=come, \
              kum=come, cme=come, leav=leave, leve=leave, alon=alone, awya=away, nam=name, tmrw=tomorrow, \
              hru=how are you, wru=where are you, ppl=people, bck=back, bak=back, heer=here, \
              thou=you, thee=you, thy=your, thine=your, thyself=yourself, dost=do, doth=does, \
              hast=have, hath=has, wilt=will, shalt=shall, canst=can, couldst=could, wouldst=would, \
              shouldst=should, mayest=may, mayst=may, didst=did, tis=it is, twas=it was, \
              twould=it would, hither=here, thither=there, whither=where, thence=then, unto=to, \
              wherefore=why, prithee=please, aught=anything, naught=nothing, betwixt=between, \
              forthwith=now, posthaste=now, yon=the, yonder=the, ere=before, towards=to, toward=to, \
              giz=give me, gis=give me, gizza=give me a, gissa=give me a, fars=far is, muchs=much is, \
              whys=why is, whatve=what have, wheredya=where do you, howre=how are, gunna=going to, \
              yous=you, youse=you, yah=you, yur=your, yr=your, ure=you are, uve=you have, wanta=want to, \
              fer=for, frm=from, ov=of, dat=that, dis=this, wid=with, cn=can, cld=could, wld=would, \
              gt=get, hav=have, sry=sorry, tnx=thanks, thanx=thanks, thnx=thanks, pleez=please, \
              plss=please, plzz=please, kay=ok, aight=alright, ight=alright, alrighty=alright, \
              ima=i am going to, imma=i am going to, righto=right, oy=oi, arvo=afternoon, brekkie=breakfast, brekky=breakfast, \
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
      String word = SPELT_OUT.containsKey(token) ? token : SpellingCorrector.mend(token);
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
