package dev.bestir.fact.internal;

import java.util.concurrent.atomic.AtomicInteger;

/** Numbers the keys, cells, fields and services of a process, so that look-ups are array reads. */
public final class Ordinals {
  private static final AtomicInteger NEXT = new AtomicInteger();

  private Ordinals() {}

  public static int next() {
    return NEXT.getAndIncrement();
  }
}
