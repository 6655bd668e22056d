package dev.bestir.engine.internal;

import dev.bestir.fact.internal.KeyDef;

/**
 * A long piece of code that a short one calls now and then. The JIT compiler would copy it into its
 * caller, and then find that too big to copy into a sense or a turn. It can't see through {@link
 * #send}, since all errands pass there.
 */
abstract class InlineBarrier<T> {
  static final InlineBarrier<KeyDef<?>> READ =
      new InlineBarrier<>() {
        @Override
        long run(AgentState agent, KeyDef<?> key, long unused) {
          return Blackboard.read(agent, key);
        }
      };

  static final InlineBarrier<KeyDef<?>> WRITE =
      new InlineBarrier<>() {
        @Override
        long run(AgentState agent, KeyDef<?> key, long raw) {
          Blackboard.write(agent, key, raw, agent.zone().currentWriter);
          return 0;
        }
      };

  static final InlineBarrier<EntityTombstones> CLEAR =
      new InlineBarrier<>() {
        @Override
        long run(AgentState agent, EntityTombstones tombstones, long unused) {
          tombstones.clear(agent);
          return 0;
        }
      };

  static final InlineBarrier<PlanExecutor> ACT =
      new InlineBarrier<>() {
        @Override
        long run(AgentState agent, PlanExecutor acting, long unused) {
          acting.act(agent);
          return 0;
        }
      };

  static final InlineBarrier<GoalSelector> CHOOSE =
      new InlineBarrier<>() {
        @Override
        long run(AgentState agent, GoalSelector thinking, long urgent) {
          thinking.choose(agent, urgent != 0);
          return 0;
        }
      };

  final long send(AgentState agent, T subject, long number) {
    return run(agent, subject, number);
  }

  abstract long run(AgentState agent, T subject, long number);
}
