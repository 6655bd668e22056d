package example.ecs;

import com.artemis.BaseSystem;
import com.artemis.ComponentMapper;
import example.ecs.Components.Life;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;

/** The game's combat: blows queue up, and land once a frame. It knows nothing of the AI. */
final class DamageSystem extends BaseSystem {
  record Blow(int attacker, int victim, int points) {}

  private final Queue<Blow> blows = new ArrayDeque<>();
  private final List<Consumer<Blow>> listeners = new ArrayList<>();
  private ComponentMapper<Life> lives;

  void strike(int attacker, int victim, int points) {
    blows.add(new Blow(attacker, victim, points));
  }

  boolean isStriking(int attacker) {
    return blows.stream().anyMatch(blow -> blow.attacker() == attacker);
  }

  void onBlow(Consumer<Blow> listener) {
    listeners.add(listener);
  }

  @Override
  protected void processSystem() {
    while (!blows.isEmpty()) {
      Blow blow = blows.remove();
      Life life = lives.get(blow.victim());
      if (life != null && life.points > 0) {
        life.points = Math.max(0, life.points - blow.points());
        listeners.forEach(listener -> listener.accept(blow));
        if (life.points == 0) {
          world.delete(blow.victim());
        }
      }
    }
  }
}
