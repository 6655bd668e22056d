package example.zones;

import example.zones.Message.Arrivals;
import java.util.List;
import java.util.stream.Stream;

/**
 * One zone's account with one other. Transfers are numbered from 0 in each direction, kept until a
 * receipt covers them, and taken in only in order, so two counters see through any repeat.
 *
 * @param confirmed how many of ours the other zone has given receipts for
 * @param waiting ours that come after those
 * @param received how many of theirs we have taken in
 */
record Border(long confirmed, List<NpcTransfer> waiting, long received) {
  static final Border UNCROSSED = new Border(0, List.of(), 0);

  Border leaving(NpcTransfer transfer) {
    return new Border(
        confirmed, Stream.concat(waiting.stream(), Stream.of(transfer)).toList(), received);
  }

  Border confirmedUpTo(long count) {
    return count <= confirmed
        ? this
        : new Border(count, waiting.stream().skip(count - confirmed).toList(), received);
  }

  Border admitting(int transfers) {
    return new Border(confirmed, waiting, received + transfers);
  }

  /**
   * Returns as many transfers as fit in one message, or the fragments of one that doesn't. It
   * always starts from the oldest without a receipt, so the other zone never sees a gap.
   */
  List<Message> offer(int from) {
    if (waiting.isEmpty()) {
      return List.of();
    }
    int fitting = 0;
    long bytes = 0;
    for (NpcTransfer transfer : waiting) {
      bytes += transfer.size();
      if (bytes > Message.MAX_BYTES) {
        break;
      }
      fitting++;
    }
    return fitting == 0
        ? FragmentAssembler.split(from, confirmed, waiting.get(0))
        : List.of(new Arrivals(from, confirmed, List.copyOf(waiting.subList(0, fitting))));
  }

  List<NpcTransfer> newAmong(Arrivals arrivals) {
    return arrivals.transfers().stream().skip(received - arrivals.first()).toList();
  }
}
