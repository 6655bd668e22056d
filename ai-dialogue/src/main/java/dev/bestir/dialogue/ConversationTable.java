package dev.bestir.dialogue;

import dev.bestir.fact.Key;
import dev.bestir.tree.Cell;
import dev.bestir.tree.Context;
import dev.bestir.tree.Table;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Whom an NPC has talked to, the latest last, and the last lines with each. A table can't hold
 * text, so the lines share one cell, each behind the number of its partner's thread.
 */
final class ConversationTable {
  static final String PLAYER = "> ";
  static final String NPC = "< ";
  private static final int LINES_EACH = 12;

  private static final Cell.OfLong PARTNER = Cell.ofEntity("partner");
  private static final Cell.OfInt THREAD = Cell.ofInt("thread");

  /** Empty once the talk is over. */
  private static final Cell.OfLong TALK_ENDS = Cell.ofTime("talk_ends");

  static final Table ROWS = Table.of("partners", 16, PARTNER, THREAD, TALK_ENDS).perAgent();
  static final Cell.OfText HISTORY = Cell.ofText("conversations").perAgent();

  private ConversationTable() {}

  static String textOf(String entry) {
    return entry.substring(PLAYER.length());
  }

  static boolean isTalking(Context npc, long partner) {
    int row = ROWS.find(npc, PARTNER, partner);
    return row >= 0 && ROWS.get(npc, row, TALK_ENDS) > npc.now();
  }

  /** Returns when the last of the NPC's talks ends, or {@link Key#NONE}. */
  static long lastTalkEnds(Context npc) {
    long last = Key.NONE;
    for (int row = 0; row < ROWS.size(npc); row++) {
      last = Math.max(last, ROWS.get(npc, row, TALK_ENDS));
    }
    return last;
  }

  static void setTalkEnds(Context npc, long partner, long time) {
    ROWS.set(npc, touch(npc, partner), TALK_ENDS, time);
  }

  static void endTalks(Context npc) {
    for (int row = 0; row < ROWS.size(npc); row++) {
      ROWS.set(npc, row, TALK_ENDS, Key.NONE);
    }
  }

  static List<Long> all(Context npc) {
    return IntStream.range(0, ROWS.size(npc)).mapToObj(row -> ROWS.get(npc, row, PARTNER)).toList();
  }

  static List<String> history(Context npc, long partner) {
    int row = ROWS.find(npc, PARTNER, partner);
    if (row < 0) {
      return List.of();
    }
    String prefix = prefix(npc, row);
    return HISTORY
        .get(npc)
        .lines()
        .filter(line -> line.startsWith(prefix))
        .map(line -> line.substring(prefix.length()))
        .toList();
  }

  static void note(Context npc, long partner, String entry) {
    if (partner == Key.NONE) {
      return;
    }
    String prefix = prefix(npc, touch(npc, partner));
    List<String> lines = new ArrayList<>(liveLines(npc));
    lines.add(prefix + entry);
    List<String> own = lines.stream().filter(line -> line.startsWith(prefix)).toList();
    if (own.size() > LINES_EACH) {
      lines.remove(own.get(0));
    }
    HISTORY.set(npc, String.join("\n", lines));
  }

  private static List<String> liveLines(Context npc) {
    Set<String> prefixes = new HashSet<>();
    for (int row = 0; row < ROWS.size(npc); row++) {
      prefixes.add(prefix(npc, row));
    }
    return HISTORY
        .get(npc)
        .lines()
        .filter(line -> prefixes.contains(line.substring(0, line.indexOf(' ') + 1)))
        .toList();
  }

  private static String prefix(Context npc, int row) {
    return ROWS.get(npc, row, THREAD) + " ";
  }

  /**
   * Makes the partner the latest, in place of the earliest if there is no room, and returns the
   * row.
   */
  private static int touch(Context npc, long partner) {
    int row = ROWS.find(npc, PARTNER, partner);
    int thread;
    long ends = Key.NONE;
    if (row >= 0) {
      thread = ROWS.get(npc, row, THREAD);
      ends = ROWS.get(npc, row, TALK_ENDS);
      ROWS.remove(npc, row);
    } else {
      if (ROWS.size(npc) == ROWS.capacity()) {
        ROWS.remove(npc, 0);
      }
      // The new partner may get the number of one who is gone, and must not get their lines.
      HISTORY.set(npc, String.join("\n", liveLines(npc)));
      thread = freeThread(npc);
    }
    row = ROWS.add(npc);
    ROWS.set(npc, row, PARTNER, partner);
    ROWS.set(npc, row, THREAD, thread);
    ROWS.set(npc, row, TALK_ENDS, ends);
    return row;
  }

  private static int freeThread(Context npc) {
    BitSet used = new BitSet();
    for (int row = 0; row < ROWS.size(npc); row++) {
      used.set(ROWS.get(npc, row, THREAD));
    }
    return used.nextClearBit(1);
  }
}
