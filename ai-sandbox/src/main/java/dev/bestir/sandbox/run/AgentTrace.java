package dev.bestir.sandbox.run;

import static java.util.Objects.requireNonNull;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Decision;
import dev.bestir.engine.Explanation;
import dev.bestir.engine.Listener;
import dev.bestir.fact.Key;
import dev.bestir.sandbox.UnusableInputException;
import dev.bestir.tree.Reason;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prints the lines of {@code --trace}: what one agent chose and why, and what failed. */
final class AgentTrace implements Listener {
  private final Scenario scenario;
  private final PrintWriter out;
  private long subject;
  private boolean choseAnew;

  /** Starts tracing now. */
  AgentTrace(Scenario scenario, long entity, PrintWriter out) {
    this.scenario = scenario;
    this.out = out;
    if (scenario.engine().agent(entity) == null) {
      long[] lowest = {Long.MAX_VALUE};
      scenario.engine().forEachAgent(id -> lowest[0] = Math.min(lowest[0], id));
      throw new UnusableInputException(
          "--trace: no agent has the id %d; the lowest id is %d".formatted(entity, lowest[0]));
    }
    follow(entity);
    scenario.engine().addListener(this);
  }

  /** Moves on to the subject's successor, if the latest step removed the subject. */
  void afterStep() {
    if (subject != Key.NONE && !scenario.world().contains(subject)) {
      print("dies");
      follow(scenario.successor(subject));
    }
  }

  @Override
  public void goalChanged(
      long entity, String archetype, @Nullable String from, @Nullable String to) {
    if (entity == subject) {
      choseAnew = to != null;
    }
  }

  @Override
  public void choiceMade(long entity, String archetype, String fact, long chosen, Reason reason) {
    if (entity == subject) {
      print("  " + fact + " is " + (chosen == Key.NONE ? "nobody" : "#" + chosen) + ": " + reason);
    }
  }

  @Override
  public void goalShelved(long entity, String archetype, String goal, Reason reason) {
    if (entity == subject) {
      print("  puts off " + goal + ": " + reason);
    }
  }

  @Override
  public void stepStarted(long entity, String archetype, String action) {
    if (entity == subject && choseAnew) {
      choseAnew = false;
      print(choice(requireNonNull(scenario.engine().agent(entity))));
    }
  }

  @Override
  public void stepEnded(
      long entity, String archetype, String action, Ending ending, Reason reason) {
    if (entity == subject && ending == Ending.FAILED) {
      print("  " + action + " failed: " + reason);
    }
  }

  private void follow(long entity) {
    Agent agent = entity == Key.NONE ? null : scenario.engine().agent(entity);
    subject = agent == null ? Key.NONE : entity;
    choseAnew = true;
    if (agent != null) {
      print("following agent " + entity + " (" + agent.archetype() + ")");
    }
  }

  private String choice(Agent agent) {
    Explanation why = agent.explain();
    String plan =
        why.plan().stream().map(Explanation.Step::action).collect(Collectors.joining(", "));
    Decision decision = agent.decision();
    String reasons =
        Stream.concat(Stream.of(decision.reason()), decision.details().stream())
            .collect(Collectors.joining("; "));
    return String.format(
            Locale.ROOT, "%-14s %-32s %s", why.goal(), plan.equals(why.goal()) ? "" : plan, reasons)
        .stripTrailing();
  }

  private void print(String text) {
    out.println(Clock.format(scenario.engine().now()) + "  " + text);
  }
}
