package dev.bestir.dialogue.internal.parse;

import dev.bestir.dialogue.internal.text.Tokenizer;
import java.util.Set;

/** The words that name nothing, so that a request is the same if they go unread. */
final class FillerWords {
  private static final Set<String> GRAMMAR =
      Tokenizer.setOf(
          "a an the some any me us my your i you it them one more of to for by at in on"
              + " from with near over there here is are do does"
              + " can could would will please now again back up down and let keep least than"
              + " game no not left still just"
              + " this that these those yourself something then first next too also right quick"
              + " quickly real fast asap immediately"
              + " thanks thank ok okay friend buddy mate pal sir dude man bro dear bit while"
              + " moment second minute little around"
              + " along off instead today get be go if what where how much many have has got"
              + " know about am was were"
              + " he she him her they em our we might may into onto upon beside outside inside"
              + " behind forth already together another"
              + " anywhere somewhere exactly currently lately yet very really awhile");

  private static final Set<String> MANNER =
      Tokenizer.setOf(
          "kindly straight directly closer close closely nearer nearby quietly slowly"
              + " carefully swiftly promptly"
              + " speedily briskly patiently urgently safely pronto sharpish stat out mo tick"
              + " jiffy spell ahead across ones properly way");

  /** These are passed over before a name, as in "three sacks of your finest grain". */
  private static final Set<String> DESCRIBING =
      Tokenizer.setOf(
          "piece pieces unit units sack sacks bag bags bundle bundles basket baskets cut"
              + " cuts slab slabs chunk chunks"
              + " hunk hunks measure measures portion portions bushel bushels bits lump lumps"
              + " length lengths joint joints"
              + " helping serving servings fresh nice good fine finest best big small dry ripe"
              + " juicy tasty crusty warm hot"
              + " lovely decent stout sturdy old extra spare whole full local nearest village"
              + " town friendly round match"
              + " ears sheaves sheaf kilos pounds lbs crates boxes steaks whatever carrying"
              + " holding total single");

  private FillerWords() {}

  /** Returns whether the word is of grammar alone. A word that was read is "", and counts too. */
  static boolean isFiller(String word) {
    return word.isEmpty() || GRAMMAR.contains(word);
  }

  static boolean isDescribing(String word) {
    return DESCRIBING.contains(word);
  }

  /** Returns whether it is a filler, or tells only how a thing is done or what it is like. */
  static boolean isHarmless(String word) {
    return isFiller(word) || MANNER.contains(word) || DESCRIBING.contains(word);
  }
}
