package dev.bestir.sandbox.dungeon;

import dev.bestir.engine.Agent;
import dev.bestir.fact.Key;
import dev.bestir.sandbox.UnusableInputException;
import dev.bestir.sandbox.dungeon.CombatLog.Event;
import dev.bestir.tree.Context;
import dev.bestir.world.Places;
import dev.bestir.world.movement.Escorts;
import dev.bestir.world.route.FlatTerrain;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;

/** Leads the party through the dungeon, stage by stage. It stops to fight whatever attacks it. */
final class PartyScript {
  private static final long LOOTING_MILLIS = 10_000;
  private static final long REGROUPING_MILLIS = 8_000;

  private final DungeonHost host;
  private final Party party;
  private Stage stage = Stage.ENTRANCE;
  private long stageBegan;
  private long fightBegan = Key.NONE;
  private Escorts.Stage escort = Escorts.Stage.NONE;

  /**
   * A stage, the point on the aisle that it goes to, and its heading in the log. Names are saved.
   */
  enum Stage {
    ENTRANCE(DungeonLayout.ENTRANCE, ""),
    HALL(38, "The party enters the hall."),
    PULL(56, "The party walks into the den."),
    RETREAT(22, "The party runs, to see how far the pack will follow."),
    DEN(58, "The party goes back into the den."),
    BARRACKS(83, "The party enters the barracks."),
    CELL(93, "The party looks for the locksmith."),
    LOOTING(93, "The party frees the locksmith, and stays behind to loot her cell."),
    ESCORT(0, "The party catches up with the locksmith."),
    THRONE(137, "The gate is open. The party enters the throne room."),
    CLEARED(0, "The dungeon is cleared."),
    WIPED(0, "The party is wiped out.");

    final double x;
    final String heading;

    Stage(double x, String heading) {
      this.x = x;
      this.heading = heading;
    }
  }

  PartyScript(DungeonHost host, Party party) {
    this.host = host;
    this.party = party;
  }

  Stage stage() {
    return stage;
  }

  boolean isOver() {
    return stage == Stage.CLEARED || stage == Stage.WIPED;
  }

  long millisInStage() {
    return host.engine.now() - stageBegan;
  }

  void restart() {
    stage = Stage.ENTRANCE;
    setGate(false);
  }

  private void setGate(boolean open) {
    DungeonLayout.setGate((FlatTerrain) host.world.routeMap().terrain(), open);
  }

  private void begin(Stage next) {
    stage = next;
    fightBegan = Key.NONE;
    stageBegan = host.engine.now();
    host.log.add(Event.PARTY, "%s", next.heading);
    Context locksmith = host.engine.context().other(locksmith());
    if (next == Stage.LOOTING && locksmith != null) {
      try {
        Escorts.begin(locksmith, party.leader());
      } catch (IllegalStateException e) {
        throw new UnusableInputException("the locksmith can't be escorted: " + e.getMessage());
      }
    } else if (next == Stage.THRONE) {
      setGate(true);
    }
  }

  void step(long nanos) {
    if (isOver()) {
      return;
    }
    followEscort();
    List<Long> foes = party.foes();
    if (party.leader() == Key.NONE) {
      begin(Stage.WIPED);
    } else if (stage == Stage.RETREAT) {
      retreat(foes, nanos);
    } else if (stage == Stage.PULL
        && foes.stream().anyMatch(foe -> host.targetOf(foe) != Key.NONE)) {
      begin(Stage.RETREAT);
    } else if (!foes.isEmpty()) {
      fightBegan = fightBegan == Key.NONE ? host.engine.now() : fightBegan;
      party.fight(foes, host.engine.now() - fightBegan, nanos);
    } else if (fightBegan != Key.NONE) {
      long seconds = (host.engine.now() - fightBegan) / 1000;
      host.log.add(Event.PARTY, "The fight took %d s. %s.", seconds, party.condition());
      fightBegan = Key.NONE;
    } else if (!party.tendWounds(nanos) && advance(nanos)) {
      begin(Stage.values()[stage.ordinal() + 1]);
    }
  }

  void write(DataOutput out) throws IOException {
    out.writeUTF(stage.name());
    out.writeLong(stageBegan);
    out.writeLong(fightBegan);
    out.writeUTF(escort.name());
  }

  void read(DataInput in) throws IOException {
    stage = Stage.valueOf(in.readUTF());
    stageBegan = in.readLong();
    fightBegan = in.readLong();
    escort = Escorts.Stage.valueOf(in.readUTF());
  }

  /** Mobs whose leash lets them follow all the way are fought there. */
  private void retreat(List<Long> foes, long nanos) {
    if (party.march(stage.x, nanos)
        && millisInStage() > (foes.isEmpty() ? 2 : 1) * REGROUPING_MILLIS) {
      begin(Stage.DEN);
    }
  }

  /** Does the stage's work between fights, and returns whether that is done. */
  private boolean advance(long nanos) {
    return switch (stage) {
      // An unseen locksmith looks back so seldom that she may need longer to miss the party.
      case LOOTING ->
          millisInStage() > LOOTING_MILLIS * (escort == Escorts.Stage.UNDER_WAY ? 2 : 1);
      case ESCORT -> {
        boolean open = escort == Escorts.Stage.UNDER_WAY || escort == Escorts.Stage.WAITING;
        if (open) {
          party.march(Places.x(host.place(locksmith())) - 1, nanos);
        }
        yield !open;
      }
      default -> party.march(stage.x, nanos);
    };
  }

  private void followEscort() {
    Agent locksmith = host.engine.agent(locksmith());
    Escorts.Stage now =
        locksmith == null ? Escorts.Stage.FAILED : locksmith.facts().get(Escorts.STAGE);
    String news =
        switch (now) {
          case NONE -> "";
          case UNDER_WAY -> "locksmith " + (escort == Escorts.Stage.NONE ? "sets off" : "goes on");
          case WAITING -> "locksmith waits for the party";
          case ARRIVED -> "locksmith has picked the lock";
          case FAILED -> "the escort has failed, so the party must force the gate";
        };
    if (now != escort && !news.isEmpty()) {
      host.log.add(Event.ESCORT, "%s", news);
    }
    escort = now;
  }

  private long locksmith() {
    return host.roster.firstOf(DungeonLayout.ESCORTED);
  }
}
