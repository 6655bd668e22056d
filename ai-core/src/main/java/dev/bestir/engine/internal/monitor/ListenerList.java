package dev.bestir.engine.internal.monitor;

import dev.bestir.engine.Listener;
import java.util.Arrays;
import java.util.stream.Stream;

/** The host's listeners. It is copied on each change, so a listener may add or remove one. */
public final class ListenerList {
  private Listener[] listeners = {};

  public void add(Listener listener) {
    listeners =
        Stream.concat(Arrays.stream(listeners), Stream.of(listener)).toArray(Listener[]::new);
  }

  public void remove(Listener listener) {
    listeners =
        Arrays.stream(listeners).filter(other -> !other.equals(listener)).toArray(Listener[]::new);
  }

  public Listener[] all() {
    return listeners;
  }
}
