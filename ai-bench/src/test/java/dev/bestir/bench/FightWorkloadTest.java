package dev.bestir.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class FightWorkloadTest {
  @Test
  void allKeepFightingAndASteadyTickAllocatesNothing() {
    FightWorkload workload = new FightWorkload(true);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    int allocating = 0;
    for (int tick = -1_000; tick < 1_000; tick++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      workload.tick();
      allocating += tick >= 0 && threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
    }
    workload.check();
    // A few for scratch memory that is still growing, and for the compiler's own doings.
    assertThat(allocating).isLessThan(20);
  }
}
