package dev.bestir.engine.saving;

import dev.bestir.domain.Claim;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.fact.Facts;
import dev.bestir.tree.Context;
import dev.bestir.tree.Reason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The soak's own account of what has started, ended and thought. The engine catches what leaves
 * throw, so breaches are noted here, and thrown by {@link #audit}.
 */
final class Ledger {
  private static final long LONGEST_WITHOUT_THOUGHT = 10_000;
  private static final long LONGEST_WITHOUT_A_STEP = 60_000;

  /** A hash of everything that happened, in order. */
  long trace;

  /** Game time without its stalls. */
  long calmTime;

  int errorsSurvived;

  final Map<Reason, Integer> endings = new HashMap<>();

  private final ChaosHost host;
  private final List<String> breaches = new ArrayList<>();
  private final Map<Long, Long> entityByOpenLeaf = new HashMap<>();
  private final int[] openSteps;
  private final long[] thoughtAt;
  private final long[] actedAt;
  private long tokens;

  Ledger(ChaosHost host) {
    this.host = host;
    this.openSteps = new int[host.population];
    this.thoughtAt = new long[host.population];
    this.actedAt = new long[host.population];
  }

  void require(boolean holds, String breach) {
    if (!holds) {
      breaches.add(breach);
    }
  }

  void note(long fact) {
    trace = Long.rotateLeft(trace, 23) * 0x9e3779b97f4a7c15L + fact;
  }

  /** Requires that the context is of a live agent, in this state or a more active one. */
  void requireState(Context context, Agent.State least) {
    Agent agent = host.engine.agent(context.entity());
    require(
        host.engine.context().other(context.entity()) == context
            && agent.state().compareTo(least) <= 0,
        "an agent ran that shouldn't");
  }

  double thought(Facts facts) {
    if (!host.explaining) {
      thoughtAt[facts.get(Fair.SERIAL) % host.population] = calmTime;
    }
    return 1;
  }

  /** Gives an agent that has just become active its full time to think and act. */
  void excuse(long entity) {
    thoughtAt[(int) entity] = calmTime;
    actedAt[(int) entity] = calmTime;
  }

  long leafStarted(Context agent) {
    requireState(agent, Agent.State.ACTIVE);
    entityByOpenLeaf.put(++tokens, agent.entity());
    return tokens;
  }

  void leafTicked(Context agent, long token) {
    requireState(agent, Agent.State.ACTIVE);
    require(entityByOpenLeaf.containsKey(token), "a leaf was ticked after its end");
    note(token + agent.elapsedMillis());
  }

  void leafEnded(long token) {
    require(entityByOpenLeaf.remove(token) != null, "a leaf ended twice");
    note(token);
  }

  List<Long> openLeaves(long entity) {
    return entityByOpenLeaf.keySet().stream()
        .filter(token -> entityByOpenLeaf.get(token) == entity)
        .toList();
  }

  void reopen(List<Long> leaves, long entity) {
    leaves.forEach(token -> entityByOpenLeaf.put(token, entity));
  }

  void stepStarted(long entity, String action) {
    openSteps[(int) entity]++;
    actedAt[(int) entity] = calmTime;
    note(entity + action.hashCode());
  }

  void stepEnded(long entity, Reason reason) {
    require(--openSteps[(int) entity] >= 0, "a step ended twice");
    endings.merge(reason, 1, Integer::sum);
    note(entity + reason.words().hashCode());
  }

  void audit() {
    Engine engine = host.engine;
    int[] stalls = new int[Fair.STALLS];
    int agents = 0;
    for (int entity = 0; entity < host.population; entity++) {
      Agent agent = engine.agent(entity);
      boolean acts = agent != null && agent.action() != null;
      boolean active = agent != null && agent.state() == Agent.State.ACTIVE;
      agents += agent == null ? 0 : 1;
      require(openSteps[entity] == (acts ? 1 : 0), "steps' starts and ends differ");
      require(active || agent == null || agent.goal() == null, "an inactive agent has a goal");
      if (!active) {
        excuse(entity);
      } else if (acts) {
        actedAt[entity] = calmTime;
      }
      if (calmTime - thoughtAt[entity] > LONGEST_WITHOUT_THOUGHT
          || calmTime - actedAt[entity] > LONGEST_WITHOUT_A_STEP) {
        breaches.add("starved: " + agent.explain());
      }
      for (int stall = 0; acts && stall < Fair.STALLS; stall++) {
        stalls[stall] += Fair.STALL.held(engine.context().other(entity), stall);
      }
    }
    require(agents + host.drudges.count() == engine.stats().agents(), "agents are miscounted");
    entityByOpenLeaf
        .values()
        .forEach(entity -> require(openSteps[entity.intValue()] == 1, "a leaf outlived its step"));
    auditClaims(stalls);
    if (!breaches.isEmpty()) {
      throw new AssertionError(breaches.get(0));
    }
  }

  private void auditClaims(int[] heldByActors) {
    Engine engine = host.engine;
    for (int stall = 0; stall < Fair.STALLS; stall++) {
      int free = Fair.STALL.available(engine.context(), stall);
      require(free >= 0, "a stall is overbooked");
      if (free != Fair.STALL_ROOM - heldByActors[stall]) {
        auditClaim(Fair.STALL, stall, Fair.STALL_ROOM);
      }
    }
    auditClaim(Fair.PARTNER, Math.floorMod(engine.now() / 7, host.population), 1);
  }

  private void auditClaim(Claim kind, long resource, int room) {
    Engine engine = host.engine;
    int held = 0;
    for (int entity = 0; entity < host.population; entity++) {
      Agent agent = engine.agent(entity);
      if (agent != null && agent.goal() != null) {
        held += kind.held(engine.context().other(entity), resource);
      }
    }
    require(
        held <= room && kind.available(engine.context(), resource) == room - held,
        "a claim has no holder, or too many");
  }
}
