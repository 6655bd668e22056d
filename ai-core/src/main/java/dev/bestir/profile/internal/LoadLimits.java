package dev.bestir.profile.internal;

/** The bounds that keep loading quick and small, whatever the files hold. */
final class LoadLimits {
  static final int FILE_BYTES = 1 << 20;
  static final int TOTAL_BYTES = 32 << 20;
  static final int FOLDER_ENTRIES = 100_000;
  static final int DEPTH = 32;
  static final int VALUES = 100_000;
  static final int TOTAL_VALUES = 2_000_000;
  static final int CHARACTERS_PER_VALUE = 100;
  static final int ANCESTORS = 32;
  static final int PARENT_HINTS = 100;
  static final int FAULTS_PER_PROFILE = 100;

  private LoadLimits() {}
}
