package dev.bestir.plan.internal.util;

import java.util.Arrays;
import java.util.Collection;

/** A set of atoms. The first word is apart, since most tasks have no other; the rest are sparse. */
public final class AtomMask {
  public final int[] atoms;

  public final long first;
  private final int[] beyond;

  public AtomMask(int[] atoms) {
    this.atoms = atoms;
    first = Arrays.stream(atoms).filter(a -> a < Long.SIZE).mapToLong(a -> 1L << a).sum();
    beyond = Arrays.stream(atoms).filter(a -> a >= Long.SIZE).toArray();
  }

  public AtomMask(Collection<Integer> atoms) {
    this(atoms.stream().mapToInt(Integer::intValue).toArray());
  }

  public void addTo(long[] state) {
    state[0] |= first;
    for (int atom : beyond) {
      Bits.set(state, atom);
    }
  }

  public void removeFrom(long[] state) {
    state[0] &= ~first;
    for (int atom : beyond) {
      Bits.put(state, atom, false);
    }
  }

  public boolean allHoldIn(long[] state) {
    if ((state[0] & first) != first) {
      return false;
    }
    for (int atom : beyond) {
      if (!Bits.get(state, atom)) {
        return false;
      }
    }
    return true;
  }
}
