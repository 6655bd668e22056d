package dev.bestir.bench;

import dev.bestir.dialogue.Dialogue;
import dev.bestir.sandbox.village.Village;
import dev.bestir.tree.Detail;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A tick of 600 villagers at FULL detail: without the dialogue module, and with eight players who
 * each speak every 20 s to a model that never returns. Read the counters, as a ratio.
 *
 * <p>Two zones of one seed take turns of a second, in changing order, so that the machine's drift
 * falls on both alike. Every iteration lives the same two minutes.
 */
@State(Scope.Thread)
@Warmup(iterations = 8, time = 1, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 8, time = 1, timeUnit = TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-Dorg.slf4j.simpleLogger.defaultLogLevel=error")
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class DialogueBenchmark {
  private static final int TICKS = 2400;
  private static final int TICKS_A_TURN = 20;
  private static final long TICK_NANOS = 50_000_000;
  private static final int PLAYERS = 8;
  private static final int TICKS_A_LINE = 400 / PLAYERS;
  private static final long FIRST_PLAYER = 1L << 40;

  private final List<Long> villagers = new ArrayList<>();
  private Village silent;
  private Village talking;
  private Dialogue talk;
  private ExecutorService threads;
  private Semaphore never;

  /** The time spent in each zone's ticks. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Spent {
    public long absentNanos;
    public long hangingNanos;
    public long ticks;

    @Setup(Level.Iteration)
    public void clear() {
      absentNanos = 0;
      hangingNanos = 0;
      ticks = 0;
    }
  }

  @Setup(Level.Iteration)
  public void found() {
    dev.bestir.sandbox.run.Setup setup = dev.bestir.sandbox.run.Setup.of(1, 600, 0, Detail.FULL);
    silent = Village.start(setup);
    talking = Village.start(setup.withDomain(Dialogue.domain()));
    villagers.clear();
    talking.engine().forEachAgent(villagers::add);
    threads = Executors.newCachedThreadPool();
    Semaphore gate = new Semaphore(0);
    never = gate;
    ChatModel hanging =
        new ChatModel() {
          @Override
          public ChatResponse doChat(ChatRequest request) {
            gate.acquireUninterruptibly();
            throw new IllegalStateException("The benchmark is over");
          }
        };
    talk =
        Dialogue.builder(talking.engine(), (speaker, listener, line) -> {})
            .model(hanging, threads)
            .build();
    // Both zones start from a compacted heap.
    System.gc();
  }

  @TearDown(Level.Iteration)
  public void release() {
    never.release(PLAYERS);
    threads.shutdown();
    if (talk.modelStats().calls() != 4 || talk.modelStats().timedOut() < PLAYERS) {
      throw new IllegalStateException("The model didn't hang: " + talk.modelStats());
    }
  }

  @Benchmark
  public void twoMinutes(Spent spent) {
    for (int tick = 0; tick < TICKS; tick += 2 * TICKS_A_TURN) {
      spent.absentNanos += silentTurn();
      spent.hangingNanos += talkingTurn(tick);
      spent.hangingNanos += talkingTurn(tick + TICKS_A_TURN);
      spent.absentNanos += silentTurn();
    }
    spent.ticks += TICKS;
  }

  private long silentTurn() {
    long began = System.nanoTime();
    for (int tick = 0; tick < TICKS_A_TURN; tick++) {
      silent.step(TICK_NANOS);
    }
    return System.nanoTime() - began;
  }

  private long talkingTurn(int firstTick) {
    long began = System.nanoTime();
    for (int tick = firstTick; tick < firstTick + TICKS_A_TURN; tick++) {
      if (tick % TICKS_A_LINE == 0) {
        int player = tick / TICKS_A_LINE % PLAYERS;
        talk.say(FIRST_PLAYER + player, villagers.get(player * 60), "What are you doing?");
      }
      talking.step(TICK_NANOS);
    }
    return System.nanoTime() - began;
  }
}
