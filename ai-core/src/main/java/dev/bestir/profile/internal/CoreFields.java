package dev.bestir.profile.internal;

import java.util.List;

/** The names that mean the same in every profile, and that no domain may declare. */
public final class CoreFields {
  public static final String IDENTIFIER = "identifier";
  public static final String EXTENDS = "extends";
  public static final String ABSTRACT = "abstract";
  public static final String MIN_DETAIL = "min_detail";
  public static final String DOMAINS = "domains";
  public static final String GOALS = "goals";
  public static final String ACTIONS = "actions";
  static final List<String> ALL =
      List.of(IDENTIFIER, EXTENDS, ABSTRACT, MIN_DETAIL, DOMAINS, GOALS, ACTIONS);

  /** The domain that every profile has. */
  public static final String DOMAIN = "bestir";

  /** The values of {@code min_detail}. The last is the default. */
  public static final List<String> DETAILS = List.of("full", "reduced", "background");

  /** A key with this prefix is ignored, so that a file has somewhere to keep its anchors. */
  public static final String SCRATCH = "x-";

  private CoreFields() {}
}
