package dev.bestir.engine.internal.lifecycle;

import dev.bestir.fact.internal.FieldDef;
import dev.bestir.fact.internal.FieldShape;
import dev.bestir.profile.internal.Profile;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells tuning from redefinition. A running step takes a new speed or range in its stride, but if a
 * name, a count or a list that it has read changes, it would begin as one thing and end as another.
 */
final class ProfileChanges {
  private ProfileChanges() {}

  /** Returns whether a field with one of these bits differs in more than its real numbers. */
  static boolean redefines(Profile before, Profile after, int fieldBits) {
    if (fieldBits == 0) {
      return false;
    }
    for (FieldDef<?> field : before.values().keySet()) {
      if ((field.bit & fieldBits) != 0 && differsIn(field, before.resolved(), after.resolved())) {
        return true;
      }
    }
    return false;
  }

  /** Compares a field in two profiles, or a member in two records, as plain maps. */
  private static boolean differsIn(
      FieldDef<?> field, @Nullable Object one, @Nullable Object other) {
    return differs(field.shape, valueOf(field, one), valueOf(field, other));
  }

  private static @Nullable Object valueOf(FieldDef<?> field, @Nullable Object owner) {
    Object value = owner;
    for (String part : field.path) {
      value = value instanceof Map<?, ?> members ? members.get(part) : null;
    }
    return value;
  }

  private static boolean differs(FieldShape shape, @Nullable Object one, @Nullable Object other) {
    if (shape instanceof FieldShape.Real || shape instanceof FieldShape.Span) {
      return false;
    }
    if (shape instanceof FieldShape.RecordOf record) {
      return record.members().stream().anyMatch(member -> differsIn(member, one, other));
    }
    if (shape instanceof FieldShape.ListOf list
        && one instanceof List<?> ones
        && other instanceof List<?> others) {
      return ones.size() != others.size()
          || IntStream.range(0, ones.size())
              .anyMatch(i -> differs(list.item().shape, ones.get(i), others.get(i)));
    }
    return !Objects.equals(one, other);
  }
}
