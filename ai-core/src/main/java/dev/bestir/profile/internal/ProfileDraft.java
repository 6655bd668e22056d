package dev.bestir.profile.internal;

import java.text.Normalizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One file as it was written, before inheritance, and the faults found in it so far. */
final class ProfileDraft {
  static final Pattern IDENTIFIER =
      Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.:/-]{0,99}");

  final YamlNode.Mapping own;
  final int values;
  final ProfileFaults faults;
  final YamlNode.@Nullable Scalar identifier;
  final YamlNode.@Nullable Scalar parent;
  final boolean isAbstract;

  ProfileDraft(YamlNode.Mapping own, int values, ProfileFaults faults) {
    this.own = own;
    this.values = values;
    this.faults = faults;
    this.identifier = name(own, CoreFields.IDENTIFIER, faults);
    this.parent = name(own, CoreFields.EXTENDS, faults);
    YamlNode flag = own.get(CoreFields.ABSTRACT);
    this.isAbstract =
        flag != null && Boolean.TRUE.equals(new ScalarReader(faults).flag(flag, "'abstract'"));
    if (own.get(CoreFields.IDENTIFIER) == null) {
      faults.add(own.at(), "the required field 'identifier' is missing");
    }
  }

  /** Returns the place for faults of the profile as a whole. */
  YamlNode.At at() {
    return identifier == null ? own.at() : identifier.at();
  }

  private static YamlNode.@Nullable Scalar name(
      YamlNode.Mapping own, String field, ProfileFaults faults) {
    YamlNode node = own.get(field);
    if (node instanceof YamlNode.Scalar scalar) {
      String name = Normalizer.normalize(UserText.strip(scalar.text()), Normalizer.Form.NFC);
      if (IDENTIFIER.matcher(name).matches()) {
        return new YamlNode.Scalar(node.at(), name);
      }
    }
    if (node != null) {
      faults.mustBe(node, "'" + field + "'", "one name of up to 100 letters, digits and _-.:/");
    }
    return null;
  }
}
