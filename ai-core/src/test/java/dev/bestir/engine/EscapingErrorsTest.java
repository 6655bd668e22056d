package dev.bestir.engine;

import static dev.bestir.engine.Rig.anHour;
import static dev.bestir.engine.Rig.seconds;
import static dev.bestir.tree.Trees.run;
import static dev.bestir.tree.Trees.sequence;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Whatever leaves a call, the engine is sound afterwards or refuses to go on. */
class EscapingErrorsTest {
  private final Rig rig = new Rig();

  private static void exhaustMemory() {
    throw new OutOfMemoryError("planted");
  }

  @Test
  void runningOutOfMemoryInAMessageRepeatsAndLosesNoOther() {
    rig.start(anHour());
    Inbox inbox = rig.engine().inbox();
    List<String> ran = new ArrayList<>();
    inbox.post(engine -> ran.add("pay"));
    inbox.post(engine -> exhaustMemory());
    inbox.post(engine -> ran.add("deliver"));
    assertThatThrownBy(rig::tick).isInstanceOf(OutOfMemoryError.class);
    for (int i = 0; i < 2; i++) {
      inbox.post(engine -> ran.add("later"));
      rig.tick();
    }

    assertThat(ran).containsExactly("pay", "deliver", "later", "later");
  }

  @Test
  void runningOutOfMemoryInALeafCostsOneAgentItsPlan() {
    rig.start(
        sequence(
            run(
                "hog",
                agent -> {
                  if (agent.entity() == 1 && agent.now() < 100) {
                    exhaustMemory();
                  }
                }),
            seconds(1)));
    rig.attach(2);
    assertThatThrownBy(rig::tick).isInstanceOf(OutOfMemoryError.class);

    assertThat(rig.diary).contains("failed Work, fault", "2: begin Work");
    assertThat(rig.runUntil("succeeded Work")).isLessThan(12_000);
  }

  @Test
  void anExceptionThatCannotBePrintedIsAFaultLikeAnother() {
    rig.builder.strict();
    rig.start(
        run(
            "throw",
            agent -> {
              throw new Unprintable();
            }));
    assertThatThrownBy(rig::tick).hasMessageContaining("Unprintable");
    rig.tick();

    assertThat(rig.diary).contains("failed Work, fault");
  }

  @Test
  void aLeafThatRecursesWithoutEndCostsOnlyItsPlan() {
    rig.start(run("recurse", agent -> recurse(rig.engine().agent(1), Long.MAX_VALUE)));
    rig.run(1);

    assertThat(rig.diary).contains("failed Work, fault");
  }

  private static void recurse(Agent agent, long levels) {
    agent.setThrottleable(true);
    agent.setState(Agent.State.ACTIVE);
    if (levels > 0) {
      recurse(agent, levels - 1);
    }
  }

  @Test
  void anEngineWhoseOwnWorkWasCutShortRefusesToGoOn() {
    Agent agent = rig.start(anHour());
    Engine engine = rig.engine();
    byte[] exported = agent.export();
    assertThatThrownBy(
            () ->
                engine.importAgent(
                    exported,
                    id -> {
                      throw new StackOverflowError("planted");
                    },
                    Duration.ZERO))
        .isInstanceOf(StackOverflowError.class);

    for (Runnable call :
        List.<Runnable>of(rig::tick, engine::save, agent::wake, () -> engine.gone(1))) {
      assertThatThrownBy(call::run)
          .isInstanceOf(IllegalStateException.class)
          .hasMessageContaining("half changed")
          .hasRootCauseMessage("planted");
    }
  }

  private static final class Unprintable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    @Override
    public String getMessage() {
      throw new UnsupportedOperationException();
    }
  }
}
