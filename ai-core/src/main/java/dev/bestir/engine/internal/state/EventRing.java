package dev.bestir.engine.internal.state;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Recording;
import dev.bestir.engine.internal.model.Archetype;
import org.jspecify.annotations.Nullable;

/**
 * The flight recorder's latest events. An entry holds only numbers and references to things that
 * already exist, so adding one allocates nothing. It is put into words when it is read.
 */
public final class EventRing {
  /** Three longs, and four compressed references. */
  public static final int ENTRY_BYTES = 40;

  private final long[] numbers;
  private final @Nullable Object[] references;
  private final int capacity;
  private int next;
  private boolean wrapped;

  /** Whether a fault has been added since the recorder last wrote a file for one. */
  public boolean hasNewFault;

  /** Is shown entries, with what was given to {@link #add}. */
  public interface Reader {
    void read(
        long time,
        long entity,
        Archetype archetype,
        Recording.Kind kind,
        @Nullable Object subject,
        @Nullable Object detail,
        long number);
  }

  public EventRing(int capacity) {
    this.capacity = capacity;
    numbers = new long[capacity * 3];
    references = new Object[capacity * 4];
  }

  public void add(
      AgentState agent,
      Recording.Kind kind,
      @Nullable Object subject,
      @Nullable Object detail,
      long number) {
    numbers[next * 3] = agent.zone().now;
    numbers[next * 3 + 1] = agent.entity;
    numbers[next * 3 + 2] = number;
    references[next * 4] = agent.archetype;
    references[next * 4 + 1] = kind;
    references[next * 4 + 2] = subject;
    references[next * 4 + 3] = detail;
    hasNewFault |= kind == Recording.Kind.FAULT;
    if (++next == capacity) {
      next = 0;
      wrapped = true;
    }
  }

  /** Returns the time since which nothing has been overwritten. */
  public long completeSince(long startedAt) {
    return wrapped
        ? Math.min(numbers[next * 3] + 1, numbers[(next + capacity - 1) % capacity * 3])
        : startedAt;
  }

  public void clear() {
    next = 0;
    wrapped = false;
  }

  /** Shows the entries, oldest first. */
  public void forEach(Reader reader) {
    for (int i = 0; i < (wrapped ? capacity : next); i++) {
      int at = wrapped ? (next + i) % capacity : i;
      reader.read(
          numbers[at * 3],
          numbers[at * 3 + 1],
          (Archetype) requireNonNull(references[at * 4]),
          (Recording.Kind) requireNonNull(references[at * 4 + 1]),
          references[at * 4 + 2],
          references[at * 4 + 3],
          numbers[at * 3 + 2]);
    }
  }
}
