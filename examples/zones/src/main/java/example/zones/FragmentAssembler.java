package example.zones;

import example.zones.Message.Fragment;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Splits a transfer that is larger than a message, and collects the fragments of one. They aren't
 * stored, because the sender repeats them all until it has a receipt.
 */
final class FragmentAssembler {
  private final Map<Integer, byte[]> collected = new TreeMap<>();

  static List<Message> split(int from, long number, NpcTransfer transfer) {
    byte[] minds = transfer.minds();
    int each = Message.MAX_BYTES - (transfer.size() - minds.length);
    int count = (minds.length + each - 1) / each;
    List<Message> fragments = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      int start = index * each;
      byte[] part = Arrays.copyOfRange(minds, start, Math.min(minds.length, start + each));
      fragments.add(new Fragment(from, number, index, count, transfer.withMinds(part)));
    }
    return fragments;
  }

  /** Returns the whole transfer, once each of its fragments has come at least once. */
  Optional<NpcTransfer> add(Fragment fragment) {
    collected.put(fragment.index(), fragment.part().minds());
    if (collected.size() < fragment.count()) {
      return Optional.empty();
    }
    ByteArrayOutputStream minds = new ByteArrayOutputStream();
    collected.values().forEach(minds::writeBytes);
    return Optional.of(fragment.part().withMinds(minds.toByteArray()));
  }
}
