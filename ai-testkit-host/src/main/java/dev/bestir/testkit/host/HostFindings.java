package dev.bestir.testkit.host;

import java.util.List;

/** A finished report. */
record HostFindings(List<HostReport.Finding> findings, List<String> unchecked)
    implements HostReport {
  record Breach(String port, String method, String action, String result, String contract)
      implements HostReport.Finding {
    @Override
    public String toString() {
      return "%s.%s\n  did:      %s\n  got:      %s\n  contract: %s"
          .formatted(port, method, action, result, contract);
    }
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("Broken contracts: " + findings.size());
    findings.forEach(finding -> text.append('\n').append(finding));
    text.append("\nNot checked:");
    unchecked.forEach(line -> text.append("\n  ").append(line));
    return text.toString();
  }
}
