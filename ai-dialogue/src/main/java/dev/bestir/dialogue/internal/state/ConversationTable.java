package dev.bestir.dialogue.internal.state;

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
 * The partners that an NPC has talked to, most recent last, and the last few lines with each. A
 * table can't hold text, so all the lines share one text cell. Each row has a thread number, and
 * each line starts with the thread number of its partner.
 */
public final class ConversationTable {
  private static final int LINES_EACH = 12;

  private static final Cell.OfLong PARTNER = Cell.ofEntity("partner");
  private static final Cell.OfInt THREAD = Cell.ofInt("thread");

  /** Empty once the talk is over. */
  private static final Cell.OfLong TALK_ENDS = Cell.ofTime("talk_ends");

  public static final Table ROWS = Table.of("partners", 16, PARTNER, THREAD, TALK_ENDS).perAgent();
  public static final Cell.OfText HISTORY = Cell.ofText("conversations").perAgent();

  private ConversationTable() {}

  public static boolean isTalking(Context npc, long partner) {
    int row = ROWS.find(npc, PARTNER, partner);
    return row >= 0 && ROWS.get(npc, row, TALK_ENDS) > npc.now();
  }

  /** Returns when the last of the NPC's talks ends, or {@link Key#NONE}. */
  public static long lastTalkEnds(Context npc) {
    long last = Key.NONE;
    for (int row = 0; row < ROWS.size(npc); row++) {
      last = Math.max(last, ROWS.get(npc, row, TALK_ENDS));
    }
    return last;
  }

  public static void setTalkEnds(Context npc, long partner, long time) {
    ROWS.set(npc, moveToEnd(npc, partner), TALK_ENDS, time);
  }

  public static void endTalks(Context npc) {
    for (int row = 0; row < ROWS.size(npc); row++) {
      ROWS.set(npc, row, TALK_ENDS, Key.NONE);
    }
  }

  public static List<Long> partners(Context npc) {
    return IntStream.range(0, ROWS.size(npc)).mapToObj(row -> ROWS.get(npc, row, PARTNER)).toList();
  }

  public static List<HistoryLine> history(Context npc, long partner) {
    return transcript(npc, partner).stream().map(HistoryLine::new).toList();
  }

  /** Returns the history as text, with each line behind its speaker's mark. */
  public static List<String> transcript(Context npc, long partner) {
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

  public static void append(Context npc, long partner, HistoryLine entry) {
    if (partner == Key.NONE) {
      return;
    }
    String prefix = prefix(npc, moveToEnd(npc, partner));
    List<String> lines = new ArrayList<>(liveLines(npc));
    lines.add(prefix + entry.marked());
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
   * Moves the partner to the last row, and returns that row. A new partner evicts the least recent
   * one if the table is full.
   */
  private static int moveToEnd(Context npc, long partner) {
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
