package dev.bestir.engine.saving;

import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;

import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.engine.Fault;
import dev.bestir.engine.Listener;
import dev.bestir.engine.Order;
import dev.bestir.engine.SnapshotException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;

/**
 * Puts any bytes behind a right length and checksum, and loads or imports them. They must be
 * refused with nothing changed, or else give an engine that ticks, explains, reloads and saves
 * exactly.
 */
public final class SnapshotFuzzer {
  static final String SEEDS = "/fuzz/" + SnapshotFuzzer.class.getName() + "/";

  private static final int KIND_AT = 6;
  private static final int LENGTH_AT = 7;
  private static final int SHORTEST = 15;
  private static final long LATEST_TICKED = 1L << 40;
  private static final Smithy SMITHY = new Smithy();
  private static final EngineBuilder BUILDER =
      SMITHY.builder(Smithy.SMITH, "{identifier: idler, goals: [Doze]}");
  private static final byte[] START = Smithy.ticked(SMITHY.workshop(), 10).save();
  private static final List<Fault> FAULTS = new ArrayList<>();

  static {
    BUILDER.listener(
        new Listener() {
          @Override
          public void fault(Fault fault) {
            FAULTS.add(fault);
          }
        });
  }

  private SnapshotFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    opens(input);
  }

  static byte[] seed(String name) throws IOException {
    try (InputStream in = SnapshotFuzzer.class.getResourceAsStream(SEEDS + name)) {
      return in.readAllBytes();
    }
  }

  static byte[] sealed(byte[] input) {
    byte[] data = input.clone();
    if (data.length >= SHORTEST) {
      ByteBuffer buffer = ByteBuffer.wrap(data).putInt(LENGTH_AT, data.length);
      CRC32C crc = new CRC32C();
      crc.update(data, 0, data.length - Integer.BYTES);
      buffer.putInt(data.length - Integer.BYTES, (int) crc.getValue());
    }
    return data;
  }

  /** Returns whether the input was accepted. */
  static boolean opens(byte[] input) {
    SMITHY.trace.clear();
    FAULTS.clear();
    Engine engine = BUILDER.build();
    engine.load(START);
    long digest = engine.digest();
    try {
      if (input.length > KIND_AT && input[KIND_AT] == 'A') {
        engine.importAgent(sealed(input), id -> id == 101 ? id : id | 64, ofSeconds(1));
      } else if (input.length > KIND_AT && input[KIND_AT] == 'B') {
        engine.importAgents(sealed(input), id -> id == 101 ? id : id | 64, ofSeconds(1));
      } else {
        engine.load(sealed(input));
      }
    } catch (SnapshotException refusal) {
      require(engine.digest() == digest, "a refusal changed the engine");
      require(refusal.getMessage().chars().noneMatch(Character::isISOControl), refusal);
      return false;
    } catch (IllegalArgumentException refusal) {
      require(refusal.getMessage().startsWith("Two agents of the batch"), refusal);
      require(engine.digest() == digest, "a refusal changed the engine");
      return false;
    }
    if (engine.now() < LATEST_TICKED) {
      exercise(engine);
    }
    return true;
  }

  private static void exercise(Engine engine) {
    engine.forEachAgent(
        entity -> require(!engine.agent(entity).explain().toString().isEmpty(), entity));
    Smithy.ticked(engine, 25).tick(ofMinutes(3));
    byte[] again = engine.save();
    engine.load(again);
    engine.forEachAgent(
        entity -> {
          Agent agent = engine.agent(entity);
          agent.setState(Agent.State.ACTIVE);
          agent.setGoalEnabled("Doze", true);
          agent.order(Order.pursue("Doze"));
        });
    Smithy.ticked(engine, 2).forEachAgent(entity -> engine.agent(entity).setArchetype("idler"));
    Smithy.ticked(engine, 2).forEachAgent(engine::gone);
    require(Smithy.ANVILS.available(engine.context(), 101) == 1, "a claim outlived all agents");
    // The domain's own code may choke on forged values, but the engine's memory must be sound.
    for (Fault fault : FAULTS) {
      if (fault.cause() instanceof ArrayIndexOutOfBoundsException
          || fault.cause() instanceof NullPointerException) {
        throw new AssertionError(fault.toString(), fault.cause());
      }
    }
  }

  private static void require(boolean holds, Object evidence) {
    if (!holds) {
      throw new AssertionError(evidence);
    }
  }
}
