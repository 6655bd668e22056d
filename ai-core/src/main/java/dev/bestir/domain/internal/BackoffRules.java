package dev.bestir.domain.internal;

import static java.util.Objects.requireNonNull;

import dev.bestir.domain.Backoff;
import dev.bestir.tree.Reason;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The back-off policies that one action, goal or domain declared. */
public final class BackoffRules {
  private final Map<Reason, Backoff> byReason = new HashMap<>();
  private @Nullable Backoff otherwise;

  void set(Backoff policy) {
    otherwise = requireNonNull(policy);
  }

  void set(Reason reason, Backoff policy) {
    byReason.put(requireNonNull(reason), requireNonNull(policy));
  }

  void copyFrom(BackoffRules other) {
    byReason.putAll(other.byReason);
    otherwise = other.otherwise;
  }

  /** Returns the policy for a reason, or the fallback if these rules have none. */
  public Backoff policyOr(Reason reason, Backoff fallback) {
    return byReason.getOrDefault(reason, otherwise == null ? fallback : otherwise);
  }
}
