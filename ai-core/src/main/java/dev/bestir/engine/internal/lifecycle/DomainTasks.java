package dev.bestir.engine.internal.lifecycle;

import dev.bestir.domain.internal.Declarations;
import dev.bestir.engine.internal.monitor.FaultReporter;
import dev.bestir.engine.internal.state.ZoneState;
import dev.bestir.tree.Context;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Runs the code that domains declared for the whole zone, and not for one agent. */
public final class DomainTasks {
  private final ZoneState zone;
  private final AgentLifecycle lifecycle;
  private final FaultReporter faults;
  private final List<Declarations.Named<Consumer<Context>>> everyTick;

  public DomainTasks(ZoneState zone, AgentLifecycle lifecycle, FaultReporter faults) {
    this.zone = zone;
    this.lifecycle = lifecycle;
    this.faults = faults;
    this.everyTick = domains().flatMap(domain -> domain.everyTick.stream()).toList();
  }

  public void runEveryTick(long elapsed) {
    for (int i = 0; i < everyTick.size(); i++) {
      run(everyTick.get(i), elapsed);
    }
  }

  public void runOnRestore() {
    domains().flatMap(domain -> domain.onRestore.stream()).forEachOrdered(hook -> run(hook, 0));
  }

  private Stream<Declarations> domains() {
    return zone.profiles.domains.catalog.domains.all().stream();
  }

  private void run(Declarations.Named<Consumer<Context>> task, long elapsed) {
    zone.elapsed = elapsed;
    try {
      task.value().accept(zone.zoneAgent);
    } catch (Throwable fault) {
      faults.report(zone.zoneAgent, task.name(), fault);
    }
    lifecycle.applyPendingChanges();
  }
}
