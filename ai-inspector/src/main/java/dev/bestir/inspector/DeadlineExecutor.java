package dev.bestir.inspector;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * The server's threads. One that overruns its deadline is interrupted, which closes the connection
 * that it is blocked on. That is how a browser that stops reading or sending is dropped.
 */
final class DeadlineExecutor implements Executor {
  private static final int MOST_THREADS = 32;
  private static final long DEADLINE_NANOS = TimeUnit.SECONDS.toNanos(5);

  private final Set<Worker> working = new HashSet<>();
  private final ExecutorService pool =
      new ThreadPoolExecutor(
          0, MOST_THREADS, 30, TimeUnit.SECONDS, new SynchronousQueue<>(), Worker::new);

  private static final class Worker extends Thread {
    volatile long deadline;

    Worker(Runnable work) {
      super(work, "bestir-inspector");
      setDaemon(true);
    }
  }

  /**
   * Runs the code on a daemon thread, so that the threads it starts are daemons too, and starts the
   * watchdog.
   */
  CompletableFuture<Void> start(Runnable code) {
    CompletableFuture<Void> started = CompletableFuture.runAsync(code, pool);
    pool.execute(this::interruptOverdueWorkers);
    return started;
  }

  /** Restarts the calling worker's time limit. */
  static void extendDeadline() {
    ((Worker) Thread.currentThread()).deadline = System.nanoTime() + DEADLINE_NANOS;
  }

  @Override
  public void execute(Runnable request) {
    pool.execute(
        () -> {
          Worker worker = (Worker) Thread.currentThread();
          extendDeadline();
          synchronized (working) {
            working.add(worker);
          }
          try {
            request.run();
          } finally {
            synchronized (working) {
              working.remove(worker);
            }
          }
        });
  }

  void close() {
    pool.shutdownNow();
  }

  private void interruptOverdueWorkers() {
    try {
      while (true) {
        Thread.sleep(500);
        synchronized (working) {
          working.stream()
              .filter(worker -> System.nanoTime() - worker.deadline > 0)
              .forEach(Thread::interrupt);
        }
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }
}
