package dev.bestir.testkit.host;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects findings, the first for each contract, and what was left unchecked. */
final class CheckLog {
  private final Map<PortContract, HostReport.Finding> findings = new LinkedHashMap<>();
  private final Set<String> unchecked = new LinkedHashSet<>();
  private final List<Throwable> thrown = new ArrayList<>();

  /** Ends a check that can't go on. The reason has been logged. */
  static final class Stopped extends RuntimeException {
    private static final long serialVersionUID = 1;

    Stopped(PortContract broken) {
      super(broken.port() + "." + broken.method(), null, false, false);
    }
  }

  void expect(boolean kept, PortContract contract, String action, String result) {
    if (!kept) {
      findings.putIfAbsent(
          contract,
          new HostFindings.Breach(
              contract.port(), contract.method(), action, result, contract.text()));
    }
  }

  /** As {@link #expect}, for a contract that the rest of the check depends on. */
  void require(boolean kept, PortContract contract, String action, String result) {
    expect(kept, contract, action, result);
    if (!kept) {
      throw new Stopped(contract);
    }
  }

  /** Logs an exception from the host, and returns what to throw to end the check. */
  Stopped threw(Class<?> port, String method, String action, Throwable cause) {
    PortContract contract = PortContract.of(port, method, "It doesn't throw for a valid call.");
    if (!findings.containsKey(contract)) {
      thrown.add(cause);
      expect(false, contract, action, "It threw " + cause);
    }
    return new Stopped(contract);
  }

  void skip(String what, String why) {
    unchecked.add(what + ": " + why);
  }

  List<Throwable> thrown() {
    return thrown;
  }

  HostReport report() {
    return new HostFindings(List.copyOf(findings.values()), List.copyOf(unchecked));
  }
}
