package dev.bestir.dialogue.internal.state;

/**
 * One line of a conversation's history.
 *
 * @param marked the line behind a mark that says who spoke, which is how it is saved and how the
 *     host is shown it
 */
public record HistoryLine(String marked) {
  private static final String PLAYER_MARK = "> ";
  private static final String NPC_MARK = "< ";
  private static final String EVENT_MARK = "* ";

  public static HistoryLine ofPlayer(String text) {
    return new HistoryLine(PLAYER_MARK + text);
  }

  public static HistoryLine ofNpc(String text) {
    return new HistoryLine(NPC_MARK + text);
  }

  public static HistoryLine ofEvent(String text) {
    return new HistoryLine(EVENT_MARK + text);
  }

  public boolean isEvent() {
    return marked.startsWith(EVENT_MARK);
  }

  public boolean isFromPlayer() {
    return marked.startsWith(PLAYER_MARK);
  }

  public boolean isQuestionFromNpc() {
    return marked.startsWith(NPC_MARK) && marked.endsWith("?");
  }

  public String text() {
    return marked.substring(PLAYER_MARK.length());
  }
}
