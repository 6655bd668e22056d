package dev.bestir.profile.internal;

import java.util.List;

/** The names that mean the same in every profile, and that no domain may declare. */
final class CoreFields {
  static final String IDENTIFIER = "identifier";
  static final String EXTENDS = "extends";
  static final String ABSTRACT = "abstract";
  static final String MIN_DETAIL = "min_detail";
  static final String DOMAINS = "domains";
  static final String GOALS = "goals";
  static final String ACTIONS = "actions";
  static final List<String> ALL =
      List.of(IDENTIFIER, EXTENDS, ABSTRACT, MIN_DETAIL, DOMAINS, GOALS, ACTIONS);

  /** The domain that every profile has. */
  static final String DOMAIN = "bestir";

  private CoreFields() {}
}
