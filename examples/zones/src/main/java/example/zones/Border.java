package example.zones;

import example.zones.Message.Arrivals;
import example.zones.Message.Migrant;
import java.util.List;
import java.util.stream.Stream;

/**
 * One zone's account with one other. Migrants are numbered from 0 in each direction, kept until a
 * receipt covers them, and taken in only in order, so two counters see through any repeat.
 *
 * @param confirmed how many of ours the other zone has given receipts for
 * @param waiting ours that come after those
 * @param received how many of theirs we have taken in
 */
record Border(long confirmed, List<Migrant> waiting, long received) {
  static final Border UNCROSSED = new Border(0, List.of(), 0);

  /** Keeps a message well inside Pekko's largest frame. */
  private static final int MOST_IN_A_MESSAGE = 32;

  Border leaving(Migrant migrant) {
    return new Border(
        confirmed, Stream.concat(waiting.stream(), Stream.of(migrant)).toList(), received);
  }

  Border confirmedUpTo(long count) {
    return count <= confirmed
        ? this
        : new Border(count, waiting.stream().skip(count - confirmed).toList(), received);
  }

  Border admitting(int migrants) {
    return new Border(confirmed, waiting, received + migrants);
  }

  /** Always starts from the oldest without a receipt, so the other zone never sees a gap. */
  Arrivals offer(int from) {
    return new Arrivals(from, confirmed, waiting.stream().limit(MOST_IN_A_MESSAGE).toList());
  }

  List<Migrant> newAmong(Arrivals arrivals) {
    return arrivals.migrants().stream().skip(received - arrivals.first()).toList();
  }
}
