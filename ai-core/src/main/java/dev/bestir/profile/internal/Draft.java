package dev.bestir.profile.internal;

import java.text.Normalizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One file as it was written, before inheritance, and the faults found in it so far. */
final class Draft {
  private static final Pattern IDENTIFIER =
      Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.:/-]{0,99}");

  final Node.Mapping own;
  final int values;
  final Faults faults;
  final Node.@Nullable Scalar identifier;
  final Node.@Nullable Scalar parent;
  final boolean isAbstract;

  Draft(Node.Mapping own, int values, Faults faults) {
    this.own = own;
    this.values = values;
    this.faults = faults;
    this.identifier = name(own, CoreFields.IDENTIFIER, faults);
    this.parent = name(own, CoreFields.EXTENDS, faults);
    Node flag = own.get(CoreFields.ABSTRACT);
    this.isAbstract =
        flag != null && Boolean.TRUE.equals(new Scalars(faults).flag(flag, "'abstract'"));
    if (own.get(CoreFields.IDENTIFIER) == null) {
      faults.add(own.at(), "the required field 'identifier' is missing");
    }
  }

  /** Returns the place for faults of the profile as a whole. */
  Node.At at() {
    return identifier == null ? own.at() : identifier.at();
  }

  private static Node.@Nullable Scalar name(Node.Mapping own, String field, Faults faults) {
    Node node = own.get(field);
    if (node instanceof Node.Scalar scalar) {
      String name = Normalizer.normalize(Words.strip(scalar.text()), Normalizer.Form.NFC);
      if (IDENTIFIER.matcher(name).matches()) {
        return new Node.Scalar(node.at(), name);
      }
    }
    if (node != null) {
      faults.mustBe(node, "'" + field + "'", "one name of up to 100 letters, digits and _-.:/");
    }
    return null;
  }
}
