package dev.bestir.testkit.host;

import static java.util.Objects.requireNonNull;

/**
 * Tries a host's ports against their contracts, and names every fault at once. It starts the host
 * with an engine of its own, spawns bodies, calls the ports during ticks, and removes what it made.
 * It waits in game time, and never sleeps.
 *
 * <p>It needs a site: a point on level, open ground, with nothing else within 16 cells of it.
 */
public final class HostCheck {
  private HostCheck() {}

  /**
   * Checks a host at a site, given in the host's coordinates, and returns a report with no
   * findings.
   *
   * @throws AssertionError with the whole report, if there are findings. What the host threw is
   *     among its suppressed exceptions.
   * @throws IllegalArgumentException if a coordinate isn't finite
   */
  public static HostReport verify(TestHost host, double x, double y, double z) {
    CheckLog log = check(host, x, y, z);
    HostReport report = log.report();
    if (!report.findings().isEmpty()) {
      AssertionError error = new AssertionError(report.toString());
      log.thrown().forEach(error::addSuppressed);
      throw error;
    }
    return report;
  }

  /**
   * As {@link #verify}, but returns the report whatever it holds.
   *
   * @throws IllegalArgumentException if a coordinate isn't finite
   */
  public static HostReport run(TestHost host, double x, double y, double z) {
    return check(host, x, y, z).report();
  }

  private static CheckLog check(TestHost host, double x, double y, double z) {
    requireNonNull(host, "host");
    if (!Double.isFinite(x + y + z)) {
      throw new IllegalArgumentException(
          "A site is a finite point, not (%s, %s, %s)".formatted(x, y, z));
    }
    CheckLog log = new CheckLog();
    try {
      CheckSite site = new CheckSite(host, log, x, y, z);
      // Every check stands on this, and would only repeat its fault.
      site.clock.nextTick();
      new BodyChecks(site).run();
      new NearChecks(site).run();
      new MoveChecks(site).run();
      new SegmentChecks(site).run();
      new CombatChecks(site).run();
      new NavigatorChecks(site).run();
      new TerrainChecks(site).run();
      new GeometryChecks(site).run();
      new BodyEventChecks(site).run();
    } catch (CheckLog.Stopped stopped) {
      log.skip("Every port", "cut short by the fault in " + stopped.getMessage());
    }
    return log;
  }
}
