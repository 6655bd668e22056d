package dev.bestir.bench;

import dev.bestir.dialogue.Dialogue;
import dev.bestir.domain.Domain;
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
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A tick of 600 villagers at FULL detail: without the dialogue module, and with eight players who
 * each speak every 20 s to a model that never returns. Every iteration lives the same two minutes.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 12)
@Measurement(iterations = 12)
@Fork(value = 1, jvmArgsAppend = "-Dorg.slf4j.simpleLogger.defaultLogLevel=error")
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class DialogueBenchmark {
  private static final int TICKS = 2400;
  private static final int PLAYERS = 8;
  private static final int TICKS_A_LINE = 400 / PLAYERS;
  private static final long FIRST_PLAYER = 1L << 40;

  @Param({"absent", "hanging"})
  public String dialogue;

  private final List<Long> villagers = new ArrayList<>();
  private Village village;
  private @Nullable Dialogue talk;
  private ExecutorService threads;
  private Semaphore never;

  @Setup(Level.Iteration)
  public void found() {
    boolean talking = dialogue.equals("hanging");
    Domain[] more = talking ? new Domain[] {Dialogue.domain()} : new Domain[0];
    village = Village.start(dev.bestir.sandbox.run.Setup.of(1, 600, 0, Detail.FULL), more);
    villagers.clear();
    village.engine().forEachAgent(villagers::add);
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
        talking
            ? Dialogue.builder(village.engine(), (speaker, listener, line) -> {})
                .model(hanging, threads)
                .build()
            : null;
  }

  @TearDown(Level.Iteration)
  public void release() {
    never.release(PLAYERS);
    threads.shutdown();
    if (talk != null
        && (talk.modelStats().calls() != 4 || talk.modelStats().timedOut() < PLAYERS)) {
      throw new IllegalStateException("The model didn't hang: " + talk.modelStats());
    }
  }

  @Benchmark
  @OperationsPerInvocation(TICKS)
  public long tick() {
    for (int tick = 0; tick < TICKS; tick++) {
      if (talk != null && tick % TICKS_A_LINE == 0) {
        int player = tick / TICKS_A_LINE % PLAYERS;
        talk.say(FIRST_PLAYER + player, villagers.get(player * 60), "What are you doing?");
      }
      village.step(50_000_000);
    }
    return village.engine().now();
  }
}
