package dev.bestir.minestom;

import dev.bestir.domain.Posture;
import dev.bestir.engine.Agent;
import dev.bestir.engine.Engine;
import dev.bestir.engine.Listener;
import dev.bestir.tree.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import net.minestom.server.entity.EntityStatuses;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.metadata.MobMeta;
import net.minestom.server.entity.metadata.animal.AbstractHorseMeta;
import net.minestom.server.entity.metadata.animal.FoxMeta;
import net.minestom.server.entity.metadata.animal.SheepMeta;
import net.minestom.server.entity.metadata.animal.tameable.TameableAnimalMeta;

/** Shows each change of posture. Postures belong to steps, so only mobs with a new one are read. */
final class PostureAnimator implements Listener {
  private static final float LOWERED_HEAD = 45;

  private final MobRegistry mobs;
  private final BiConsumer<LivingEntity, Posture> animation;
  private final List<Mob> stepped = new ArrayList<>();

  PostureAnimator(MobRegistry mobs, BiConsumer<LivingEntity, Posture> animation) {
    this.mobs = mobs;
    this.animation = animation;
  }

  @Override
  public void stepStarted(long entity, String archetype, String action) {
    Mob mob = mobs.mob(entity);
    if (mob != null) {
      stepped.add(mob);
    }
  }

  @Override
  public void stepEnded(
      long entity, String archetype, String action, Ending ending, Reason reason) {
    stepStarted(entity, archetype, action);
  }

  void tick(Engine engine) {
    while (!stepped.isEmpty()) {
      Mob mob = stepped.removeLast();
      Agent agent = mob.agent(engine);
      if (agent != null) {
        mob.readProfile(engine, agent.archetype());
      }
      Posture posture = agent == null ? Posture.IDLE : agent.posture();
      if (!posture.equals(mob.shown)) {
        mob.shown = posture;
        animation.accept(mob.entity, posture);
      }
    }
  }

  /** Goes by the posture's name, so that it suits any domain. */
  static void showVanilla(LivingEntity entity, Posture posture) {
    boolean sleeping = posture.name().equals("sleeping");
    boolean eating = posture.name().equals("eating");
    switch (entity.getEntityMeta()) {
      case FoxMeta fox -> fox.setSleeping(sleeping);
      case TameableAnimalMeta pet -> pet.setSitting(sleeping);
      case AbstractHorseMeta horse -> horse.setEating(eating);
      case SheepMeta _ when eating -> entity.triggerStatus((byte) EntityStatuses.Sheep.EAT_GRASS);
      default -> {}
    }
    if (entity.getEntityMeta() instanceof MobMeta meta) {
      meta.setAggressive(posture.name().equals("fighting"));
    }
    entity.setSprinting(posture.name().equals("fleeing"));
    entity.setView(entity.getPosition().yaw(), sleeping || eating ? LOWERED_HEAD : 0);
  }
}
