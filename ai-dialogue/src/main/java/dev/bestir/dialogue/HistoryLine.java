package dev.bestir.dialogue;

/**
 * One line of a conversation's history.
 *
 * @param marked the line behind a mark that says who spoke, which is how it is saved and how the
 *     host is shown it
 */
record HistoryLine(String marked) {
  private static final String PLAYER_MARK = "> ";
  private static final String NPC_MARK = "< ";

  static HistoryLine ofPlayer(String text) {
    return new HistoryLine(PLAYER_MARK + text);
  }

  static HistoryLine ofNpc(String text) {
    return new HistoryLine(NPC_MARK + text);
  }

  boolean isFromPlayer() {
    return marked.startsWith(PLAYER_MARK);
  }

  boolean isQuestionFromNpc() {
    return marked.startsWith(NPC_MARK) && marked.endsWith("?");
  }

  String text() {
    return marked.substring(PLAYER_MARK.length());
  }
}
