package example.ecs;

import com.artemis.World;
import com.artemis.WorldConfiguration;
import dev.bestir.engine.Engine;
import dev.bestir.engine.EngineBuilder;
import dev.bestir.world.WorldDomain;
import example.ecs.Components.Brain;
import example.ecs.Components.Life;
import example.ecs.Components.Position;
import example.ecs.Components.Serial;

/** An Artemis game, in which the AI is one more system. One thread runs its frames. */
final class Game {
  /** How other threads name an entity, since its id may be another's by the time they are heard. */
  record Handle(int id, long serial) {}

  final DamageSystem damage = new DamageSystem();
  final Engine engine;
  final World world;
  private long spawned;

  Game(EngineBuilder setup) {
    MindSystem minds = new MindSystem(setup);
    engine = minds.engine;
    world = new World(new WorldConfiguration().setSystem(minds).setSystem(damage));
  }

  void frame(float seconds) {
    world.setDelta(seconds);
    world.process();
  }

  Handle spawnPlayer(double x, double z) {
    return spawn("players", x, z);
  }

  Handle spawnCreature(String archetype, double x, double z) {
    Handle creature = spawn(engine.field(archetype, WorldDomain.FACTION), x, z);
    world.edit(creature.id()).create(Brain.class).archetype = archetype;
    return creature;
  }

  boolean exists(Handle entity) {
    Serial serial = world.getMapper(Serial.class).get(entity.id());
    return serial != null && serial.number == entity.serial();
  }

  /** Safe from any thread. Returns false if too much is waiting. */
  boolean hit(Handle attacker, Handle victim, int points) {
    return inNextFrame(
        () -> {
          if (exists(attacker) && exists(victim)) {
            damage.strike(attacker.id(), victim.id(), points);
          }
        });
  }

  /** Safe from any thread. Returns false if too much is waiting. */
  boolean despawn(Handle entity) {
    return inNextFrame(
        () -> {
          if (exists(entity)) {
            world.delete(entity.id());
          }
        });
  }

  /** The engine's inbox serves as the game's queue. A game that has its own would use that. */
  private boolean inNextFrame(Runnable change) {
    return engine.inbox().post(unused -> change.run());
  }

  private Handle spawn(String faction, double x, double z) {
    int id = world.create();
    Position at = world.edit(id).create(Position.class);
    at.x = x;
    at.z = z;
    world.edit(id).create(Life.class).faction = faction;
    world.edit(id).create(Serial.class).number = ++spawned;
    return new Handle(id, spawned);
  }
}
