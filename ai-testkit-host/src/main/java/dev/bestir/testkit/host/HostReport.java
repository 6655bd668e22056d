package dev.bestir.testkit.host;

import java.util.List;

/** What a {@link HostCheck} found. Immutable; {@code toString} gives all of it as text. */
public sealed interface HostReport permits HostFindings {
  /** Returns the broken contracts, each once, in the order in which they were found. */
  List<Finding> findings();

  /** Returns a line for each thing that wasn't checked, with the reason. */
  List<String> unchecked();

  /** A contract that the host broke. */
  sealed interface Finding permits HostFindings.Breach {
    /** Returns the interface or class whose contract it is, such as "Bodies". */
    String port();

    /** Returns the name of the method, such as "near". */
    String method();

    /** Returns what the check did. */
    String action();

    /** Returns what came back, or what was thrown. */
    String result();

    /** Returns what the contract says. */
    String contract();
  }
}
