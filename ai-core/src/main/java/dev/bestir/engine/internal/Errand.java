package dev.bestir.engine.internal;

import dev.bestir.fact.internal.KeyDef;

/**
 * A long piece of code that a short one calls now and then. The JIT compiler would copy it into its
 * caller, and then find that too big to copy into a sense or a turn. It can't see through {@link
 * #send}, since all errands pass there.
 */
abstract class Errand<T> {
  static final Errand<KeyDef<?>> READ =
      new Errand<>() {
        @Override
        long run(Mind mind, KeyDef<?> key, long unused) {
          return Blackboard.read(mind, key);
        }
      };

  static final Errand<KeyDef<?>> WRITE =
      new Errand<>() {
        @Override
        long run(Mind mind, KeyDef<?> key, long raw) {
          Blackboard.write(mind, key, raw, mind.realm().writing);
          return 0;
        }
      };

  static final Errand<Graves> CLEAR =
      new Errand<>() {
        @Override
        long run(Mind mind, Graves graves, long unused) {
          graves.clear(mind);
          return 0;
        }
      };

  static final Errand<Acting> ACT =
      new Errand<>() {
        @Override
        long run(Mind mind, Acting acting, long unused) {
          acting.act(mind);
          return 0;
        }
      };

  static final Errand<Thinking> CHOOSE =
      new Errand<>() {
        @Override
        long run(Mind mind, Thinking thinking, long urgent) {
          thinking.choose(mind, urgent != 0);
          return 0;
        }
      };

  final long send(Mind mind, T subject, long number) {
    return run(mind, subject, number);
  }

  abstract long run(Mind mind, T subject, long number);
}
